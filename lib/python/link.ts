/** Links to the code page. None of them runs anything until the reader presses Run. */
import type { Lang } from "../i18n.ts";
import type { TaskName } from "./report.ts";

export interface CodeLink {
  /** The name of a Python listing in lessons/listings/, to open in the editor. */
  listing?: string;
  /** A maze as `writeLink` gives it, or just its value if that fits a query. */
  grid?: string | { value: string; place: string };
  task?: TaskName;
  /** The position that the game-tree task is played on. */
  moves?: string;
}

/**
 * @example
 * ```ts
 * codePath("en", { listing: "maze_bfs", grid: "S0G" }); // "/en/code?listing=maze_bfs&grid=S0G"
 * ```
 */
export function codePath(lang: Lang, { listing, grid, task, moves }: CodeLink = {}): string {
  const { value, place } = typeof grid === "object" ? grid : { value: grid, place: "query" };
  const query = Object.entries({
    listing,
    task: task === "tree" ? task : undefined,
    moves,
    grid: place === "query" ? value : undefined,
  }).filter(([, text]) => text !== undefined).map(([name, text]) => `${name}=${text}`).join("&");
  return `/${lang}/code${query && `?${query}`}${place === "fragment" ? `#grid=${value}` : ""}`;
}
