/** Times both orders off the main thread. */
import { type BuildOrder, buildTree } from "../../lib/game/build.ts";
import { type Walk, walkTree } from "../../lib/game/walk.ts";

export type Job = "count" | "keep";

export interface Timed extends Walk {
  /** The seconds that each run took, the quickest first. */
  times: number[];
}

export type RaceReport = Record<BuildOrder, Timed>;

const WARM_UPS = 3;
const RUNS = 9;

const JOBS: Record<Job, (order: BuildOrder) => Walk> = {
  count: walkTree,
  keep(order): Walk {
    const { size, peakFrontier, bytes } = buildTree("", order);
    return { size, peak: peakFrontier, bytes };
  },
};

type Run = Walk & { seconds: number };

function run(job: Job, order: BuildOrder): Run {
  const start = performance.now();
  return { ...JOBS[job](order), seconds: (performance.now() - start) / 1000 };
}

function summary(runs: Run[]): Timed {
  return { ...runs[0], times: runs.map(({ seconds }) => seconds).sort((a, b) => a - b) };
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  // The orders take turns, so that a busy moment slows both alike.
  const rounds = Array.from({ length: WARM_UPS + RUNS }, () => [run(job, "bfs"), run(job, "dfs")]);
  const [bfs, dfs] = [0, 1].map((side) =>
    summary(rounds.slice(WARM_UPS).map((pair) => pair[side]))
  );
  postMessage({ bfs, dfs } satisfies RaceReport);
});
