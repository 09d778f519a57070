import { useEffect, useMemo, useRef } from "preact/hooks";
import { useWorker } from "../../../page/ui/use_worker.ts";
import { searchPlainMaze } from "../../grid_loops.ts";
import { MAX_SERVER_CELLS } from "../../link/mod.ts";
import type { Maze } from "../../maze.ts";
import { algorithmsOf, isPlainSetup, type LabReplay, replaysOf, type Setup } from "../setup.ts";
import type { Later } from "./later.ts";
import { REST_MS } from "./sizes.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./search_worker.ts", import.meta.url), { type: "module" });

interface Searched {
  replays?: LabReplay[];
  /** The replays are still those of an earlier maze or setup. */
  outdated: boolean;
}

/** The latest finished searches. A maze too large to search within a frame goes to a worker. */
export function useReplays(
  maze: Maze | undefined,
  setup: Setup,
  later: Later | undefined,
  onFail: () => void,
): Searched {
  const { moves, heuristic, weight } = setup;
  const search = maze && isPlainSetup(maze, setup) ? searchPlainMaze : later?.searchMaze;
  const job = useMemo(() => maze && search && { maze, setup }, [
    maze,
    search,
    `${algorithmsOf(setup)}`,
    moves,
    heuristic,
    weight,
  ]);
  const isLarge = !!maze && maze.walls.length > MAX_SERVER_CELLS;
  const latest = useRef<LabReplay[]>();
  const { finished, failed } = useWorker<typeof job, LabReplay[]>(
    startWorker,
    isLarge ? job : undefined,
    latest.current ? REST_MS : 0,
  );
  useEffect(() => void (failed && onFail()), [failed]);

  const found = useMemo(() => {
    if (!job) return;
    if (!isLarge) return replaysOf(job.maze, job.setup, search!);
    if (finished?.input === job) {
      return finished.output.map((replay) => ({ ...replay, maze: job.maze }));
    }
  }, [job, isLarge && finished]);
  latest.current = found ?? latest.current;
  return { replays: maze && latest.current, outdated: !found };
}
