import { type LinkError, MAX_SERVER_CELLS, readLink } from "../link/mod.ts";
import type { Maze } from "../maze.ts";

export const MODES = ["bfs", "dfs", "race"] as const;
export type Mode = typeof MODES[number];

export const LAB_LAYERS = ["path", "distances", "arrows", "tree"] as const;
export type LabLayer = typeof LAB_LAYERS[number];

export const USUAL_LAYERS: LabLayer[] = ["path"];

/** What a link asks the lab to show. With `lang`, these are the props of its island. */
export interface LabQuery {
  grid?: string;
  /** Where the maze is if not in the query: `fragment`, or the name of a saved maze. */
  from?: string;
  algo: Mode;
  step: number | "end";
  show: LabLayer[];
  /** What is wrong with a link that no server was there to refuse. */
  fault?: LabError;
}

export type LabError =
  | LinkError
  | { code: "badAlgo" | "badStep" | "badLayer"; value: string }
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
  const word = (name: string): string | undefined =>
    params.get(name)?.normalize("NFKC").trim().toLowerCase();
  const refuse = (code: "badAlgo" | "badStep" | "badLayer", value: string): LabQueryResult => (
    { ok: false, error: { code, value: value.slice(0, 24) } }
  );

  const grid = params.get("grid") ?? undefined;
  const read = grid === undefined ? undefined : readLink(grid, MAX_SERVER_CELLS);
  if (read && !read.ok && read.error.code !== "overBudget") return read;

  const algo = (word("algo") || "bfs") as Mode;
  if (!MODES.includes(algo)) return refuse("badAlgo", algo);
  const step = word("step") || "0";
  if (!/^(\d+|end)$/.test(step)) return refuse("badStep", step);
  const layers = (word("show")?.split(/[-,\s]/).filter(Boolean) ?? USUAL_LAYERS) as LabLayer[];
  const unknown = layers.find((layer) => !LAB_LAYERS.includes(layer));
  if (unknown) return refuse("badLayer", unknown);

  const query: LabQuery = {
    grid,
    from: params.get("from") ?? undefined,
    algo,
    step: Number.isFinite(+step) ? +step : "end",
    show: LAB_LAYERS.filter((layer) => layers.includes(layer)),
  };
  return { ok: true, query, maze: read?.ok ? read.maze : undefined };
}
