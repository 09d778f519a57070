/** Requests that do not repeat, so that the server's cache cannot answer them. */
import { generateGraph } from "../../lib/graph/generate.ts";
import { queryOf, writeGraphLink } from "../../lib/graph/link.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { seededRandom } from "../../lib/random.ts";
import { ROUTE_REQUESTS, type RouteRequests, withParameter } from "../support/costly_requests.ts";
import { malformer } from "../support/malformed_requests.ts";
import { SEED } from "./measure.ts";

const random = seededRandom(SEED);
let serial = 0;

/** Up to four moves, after which no game is over. */
function moves(least = 0): string {
  const free = [..."012345678"];
  return Array.from(
    { length: least + random(5 - least) },
    () => free.splice(random(free.length), 1),
  ).join("");
}

function grid(): string {
  const side = 5 + random(36);
  return writeLink(
    generateMaze({ generator: "loops", rows: side, cols: side, seed: SEED + serial }),
  ).value;
}

const graph = (): string =>
  queryOf(writeGraphLink(generateGraph({ seed: SEED + serial, size: 5 + random(10) })));

const tree = (): string =>
  JSON.stringify(Array.from({ length: 3 }, () => Array.from({ length: 3 }, () => random(20))));

const lang = (): string => random(2) ? "en" : "ja";
const unique = (make: () => string) => (): string => `${make()}&n=${serial++}`;

export const FRESH_REQUESTS = {
  "API subtree": unique(() => `/api/tree/${moves()}?plies=2`),
  "API page of 50": unique(() => `/api/nodes/${moves()}?depth=8&offset=${random(40)}`),
  "Position page": unique(() => `/${lang()}/tree/${moves()}?order=dfs&step=${random(40)}`),
  "Maze page": unique(() => `/${lang()}/maze?grid=${grid()}&step=${random(200)}`),
  "Graph page": unique(() => `/${lang()}/graph?${graph()}&step=${random(5)}`),
  "Minimax page": unique(() => `/${lang()}/minimax?tree=${tree()}&step=${random(9)}`),
  "Practice page": unique(() => `/${lang()}/practice?seed=${random(1e6)}`),
  "Position card": unique(() => `/en/card/tree/${moves()}?`),
  "Maze card": unique(() => `/en/card/maze?grid=${grid()}`),
};

export const largestSubtree = unique(() => `/api/tree/${moves(4).slice(0, 3)}?plies=6`);

/** A route's damaged and costly addresses. */
function oddRequests(route: RouteRequests): () => string {
  const [malformed, costly] = [malformer(route, random), Object.values(route.costly)];
  return () => withParameter(random(20) ? malformed() : pick(costly), `n=${serial++}`);
}

const isCard = (name: string): boolean => name.includes("card");
const pick = <Item>(items: Item[]): Item => items[random(items.length)];
const [CARDS, OTHERS] = [true, false].map((cards) => ({
  good: Object.entries(FRESH_REQUESTS).flatMap(([name, make]) =>
    isCard(name) === cards ? make : []
  ),
  odd: ROUTE_REQUESTS.filter(({ route }) => isCard(route) === cards).map(oddRequests),
}));

/** Half are usual. The rest go to every route, damaged or costly. One in two hundred is a card. */
export function mixedRequest(): string {
  const { good, odd } = random(200) ? OTHERS : CARDS;
  return pick(random(2) ? good : odd)();
}
