import type { Choices, Meaning, Reading, Role, Said, SymbolReading, Tally } from "../types.ts";
import { isLikely, OPPOSITE, sureRole } from "../vocabulary.ts";
import { costRole, COSTS_LEGEND, looksLikeCosts } from "./costs.ts";
import { binaryPair } from "./polarity.ts";

type Settled = Pick<SymbolReading, "role" | "source">;
type Hint = Omit<Meaning, "line">;

/** `has` tells whether a role is filled, and `isRare` whether a lone 1 may be a mark. */
type Claim = (tally: Tally, has: (role: Role) => boolean, isRare: boolean) => boolean;

const isBinary = ({ symbol }: { symbol: string }): boolean => /^([01]|true|false)$/i.test(symbol);

/** In order, when a symbol that is only likely takes a role that no other symbol has or wants. */
const CLAIMS: [Role, Claim][] = [
  ["floor", isBinary],
  ["floor", () => true],
  [
    "wall",
    (tally, _, isRare) => tally.count > 1 || (tally.symbol === "1" ? !isRare : isBinary(tally)),
  ],
  ["start", ({ symbol, count }, has) => count === 1 && (symbol !== "@" || has("wall"))],
  ["goal", ({ symbol, count }, has) => /e/i.test(symbol) && (count === 1 || has("floor"))],
  ["goal", ({ symbol, count }, has) => count === 1 && (symbol !== "T" || has("wall"))],
  // A lone X is a wall only if it cannot be a missing end.
  ["wall", (_, has) => has("start") && has("goal")],
];

/**
 * The fourth stage: gives each symbol a role, from the reader's choices, then a legend, then
 * convention, and guesses the rest. `openSymbol` is one that the maze itself suggests is floor.
 */
export function readRoles(tallies: Tally[], said: Said, choices: Choices, openSymbol?: string) {
  const stated = said.statements.filter(({ cells }) => cells.length > 0).map(({ end }) => end);
  if (choices.start) stated.push("start");
  if (choices.goal ?? choices.goals) stated.push("goal");
  const legend = said.meanings.filter(({ source }) => source === "legend");
  const usual = assignRoles(tallies, { roles: choices.roles }, legend, stated);
  // What the text only hints at is a guess, unless a search's own test bears convention out.
  const isAnswered = usual.some((one) => isBinary(one) && one.source === "choice");
  const tested = said.meanings.toSorted((a, b) => +(b.source === "code") - +(a.source === "code"));
  const hints = tested.flatMap((hint): Hint[] => {
    const { role, source, count } = usual.find(({ symbol }) => symbol === hint.symbol) ?? {};
    const isEnd = !OPPOSITE[hint.source === "code" ? role ?? "" : hint.role];
    // A lone S stays the start, whatever a sentence about the path says near it.
    if ((isAnswered && isBinary(hint)) || (count === 1 && /^[SG]$/.test(hint.symbol))) return [];
    if (isEnd && (hint.source === "code" || count !== 1)) return [];
    if (role !== hint.role || source === "guess") return [{ ...hint, source: "guess" }];
    return hint.source === "code" ? [hint] : [];
  });
  if (openSymbol) hints.unshift({ symbol: openSymbol, role: "floor", source: "guess" });
  const { costs = COSTS_LEGEND.test(said.around) || looksLikeCosts(usual, said.around) } = choices;
  const symbols = assignRoles(tallies, { ...choices, costs }, [...legend, ...hints], stated);
  return { symbols, costs } satisfies Partial<Reading>;
}

function assignRoles(tallies: Tally[], choices: Choices, meanings: Hint[], stated: Role[]) {
  const settled = new Map<string, Settled>();
  const countOf = (symbol: string) => tallies.find((one) => one.symbol === symbol)?.count ?? 0;
  const settle = (symbol: string, role?: Role, source: Settled["source"] = "convention"): void => {
    if (role && countOf(symbol) && !settled.has(symbol)) settled.set(symbol, { role, source });
  };
  const having = (role?: Role) =>
    tallies.filter(({ symbol }) => settled.get(symbol)?.role === role);
  const has = (role: Role): boolean => having(role).length > 0 || stated.includes(role);

  for (const [symbol, role] of Object.entries(choices.roles ?? {})) settle(symbol, role, "choice");
  for (const { symbol, role, source } of meanings) settle(symbol, role, source);
  for (const tally of choices.costs ? tallies : []) settle(tally.symbol, ...costRole(tally));
  // Once 1 is known to be floor, 0 is the wall, and the other way about.
  binaryPair(tallies).forEach((symbol, at, pair) => {
    const { role = "", source } = settled.get(pair[1 - at]) ?? {};
    if (role === "floor" && has("wall")) return;
    settle(symbol, OPPOSITE[role], source === "guess" ? source : "convention");
  });
  // In a Pac-Man layout the dot is food and G is a ghost.
  if ([..."%P."].every(countOf) && !countOf("#") && ["", "-"].some(countOf)) {
    settle(".", "goal", countOf(".") === 1 ? "convention" : "guess");
    settle("G", "floor", "guess");
  }
  // An S that fills the grid stands for a space.
  const commonest = tallies.reduce((most, one) => one.count > most.count ? one : most);
  if (commonest.count > 8 && sureRole(commonest.symbol) === "start") {
    settle(commonest.symbol, "floor", "guess");
  }
  for (const { symbol } of tallies) settle(symbol, sureRole(symbol));
  // Beside a surer wall, bars and dashes are as often the passages between rooms.
  const isDrawn = countOf("|") && [..."-+"].some(countOf) && !has("wall");
  for (const bar of isDrawn ? "|-+" : "") settle(bar, "wall");
  // A blank among many visible floors is more likely a value that went missing.
  if (!countOf("0") && having("floor").every(({ count }) => count <= countOf(""))) {
    settle("", "floor");
  }

  for (const [role, claim] of CLAIMS) {
    const isRare = ({ count }: Tally) => !countOf("0") || having().some((one) => one.count > count);
    const rivals = having().filter((one) =>
      isLikely(one.symbol, role) && claim(one, has, isRare(one))
    );
    if (rivals.length === 1 && !having(role)[0]) settle(rivals[0].symbol, role);
  }
  // Two kinds of floor and no wall: one of them is probably the wall.
  const floors = choices.costs || has("wall") ? [] : having("floor");
  const rival = floors.find(({ symbol }) => symbol && settled.get(symbol)!.source === "convention");
  if (rival && floors.length > 1) settled.set(rival.symbol, { role: "wall", source: "guess" });

  // Commoner symbols first; of two lone digits, 2 before 3 but 9 before 8, as mazes tend to have.
  const place = ({ symbol }: Tally): number => symbol === "9" ? 7.5 : Number(symbol) || 0;
  for (
    const { symbol, count } of having().sort((a, b) => b.count - a.count || place(a) - place(b))
  ) {
    // A maze with one mark has marked its goal.
    const ends: Role[] = having().length === 1 ? ["goal", "start"] : ["start", "goal"];
    const end = count === 1 && symbol ? ends.find((end) => !has(end)) : undefined;
    const remarked = settled.get(symbol.split(" ")[0])?.role;
    settle(symbol, remarked ?? end ?? (has("wall") || !symbol ? "floor" : "wall"), "guess");
  }
  return tallies.map((tally): SymbolReading => ({ ...tally, ...settled.get(tally.symbol)! }));
}
