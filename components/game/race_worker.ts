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

function timed(job: Job, order: BuildOrder): Timed {
  const runs = Array.from({ length: WARM_UPS + RUNS }, () => {
    const start = performance.now();
    return { ...JOBS[job](order), seconds: (performance.now() - start) / 1000 };
  }).slice(WARM_UPS);
  return { ...runs[0], times: runs.map(({ seconds }) => seconds).sort((a, b) => a - b) };
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  postMessage({ bfs: timed(job, "bfs"), dfs: timed(job, "dfs") } satisfies RaceReport);
});
