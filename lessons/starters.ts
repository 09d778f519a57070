import type { TaskName } from "../lib/python/report.ts";

const FILES = import.meta.glob<string>("./starters/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What the code page's editor holds before the reader has written anything. */
export const STARTERS: Record<TaskName, string> = {
  maze: FILES["./starters/maze.py"],
  tree: FILES["./starters/tree.py"],
};
