import { typedParam } from "../../page/typed.ts";
import { type LinkError, MAX_SERVER_CELLS, readLink } from "../link/mod.ts";
import { isAlgorithm } from "../../search/record.ts";
import { type Maze, MOVES } from "../maze.ts";
import { HEURISTIC_NAMES } from "../heuristics.ts";
import { type Mode, MODES, type Setup } from "./setup.ts";

export const LAB_LAYERS = ["path", "distances", "scores", "arrows", "tree"] as const;
export type LabLayer = typeof LAB_LAYERS[number];

export const MAX_WEIGHT = 100;

/** Which searches the lab runs, and how it shows them. */
export interface LabView extends Setup {
  step: number | "end";
  show: LabLayer[];
}

export const USUAL_VIEW: LabView = {
  algo: "bfs",
  race: ["bfs", "dfs"],
  moves: 4,
  weight: 1,
  step: 0,
  show: ["path"],
};

/** What a link asks the lab to show. With `lang`, these are the props of its island. */
export interface LabQuery extends LabView {
  grid?: string;
  /** Where the maze is if not in the query: `fragment`, or the name of a saved maze. */
  from?: string;
  /** What is wrong with a link that no server was there to refuse. */
  fault?: LabError;
}

type BadValue = `bad${"Algo" | "Race" | "Moves" | "Heuristic" | "Weight" | "Step" | "Layer"}`;

export type LabError =
  | LinkError
  | { code: BadValue; value: string }
  | { code: "notSaved" };

export type LabQueryResult =
  /** `maze` is absent if the query names none, or one too large for a server to open. */
  | { ok: true; query: LabQuery; maze?: Maze }
  | { ok: false; error: LabError };

/**
 * Checks the lab's query, in bounded time whatever maze it names.
 *
 * @example
 * ```ts
 * readLabQuery(new URLSearchParams("grid=S0G&algo=DFS&step=2")).ok; // true
 * ```
 */
export function readLabQuery(params: URLSearchParams): LabQueryResult {
  const word = (name: string): string => typedParam(params, name);
  const refuse = (code: BadValue, value: string): LabQueryResult => (
    { ok: false, error: { code, value: value.slice(0, 24) } }
  );

  const grid = params.get("grid") ?? undefined;
  const read = grid === undefined ? undefined : readLink(grid, MAX_SERVER_CELLS);
  if (read && !read.ok && read.error.code !== "overBudget") return read;

  const algo = (word("algo").replace("a*", "astar") || USUAL_VIEW.algo) as Mode;
  if (!MODES.includes(algo)) return refuse("badAlgo", algo);
  const race = word("race") ? word("race").split(/[-,\s]+/) : USUAL_VIEW.race;
  const [first, second] = race;
  if (race.length !== 2 || !isAlgorithm(first) || !isAlgorithm(second) || first === second) {
    return refuse("badRace", race.join("-"));
  }
  const moves = MOVES.find((count) => `${count}` === (word("moves") || `${USUAL_VIEW.moves}`));
  if (!moves) return refuse("badMoves", word("moves"));
  const heuristic = HEURISTIC_NAMES.find((name) => name === word("heuristic"));
  if (!heuristic && word("heuristic")) return refuse("badHeuristic", word("heuristic"));
  const weight = word("weight") || `${USUAL_VIEW.weight}`;
  if (!/^\d*\.?\d+$/.test(weight) || +weight > MAX_WEIGHT) return refuse("badWeight", weight);
  const step = word("step") || "0";
  if (!/^(\d+|end)$/.test(step)) return refuse("badStep", step);
  const layers =
    (params.has("show")
      ? word("show").split(/[-,\s]/).filter(Boolean)
      : USUAL_VIEW.show) as LabLayer[];
  const unknown = layers.find((layer) => !LAB_LAYERS.includes(layer));
  if (unknown) return refuse("badLayer", unknown);

  const query: LabQuery = {
    grid,
    from: params.get("from") ?? undefined,
    algo,
    race: [first, second],
    moves,
    heuristic,
    weight: +weight,
    step: Number.isFinite(+step) ? +step : "end",
    show: LAB_LAYERS.filter((layer) => layers.includes(layer)),
  };
  return { ok: true, query, maze: read?.ok ? read.maze : undefined };
}
