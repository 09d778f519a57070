/** Builds a tree off the main thread and reports what it measured. */
import { type BuildCounts, type BuildOrder, buildTree } from "../../lib/game/build.ts";

export interface BuildReport extends BuildCounts {
  order: BuildOrder;
  bytes: number;
  milliseconds: number;
}

/** The first run also solves the table and waits for the compiler, which would hide the rest. */
const RUNS = 5;

function timedBuild(order: BuildOrder): BuildReport {
  const start = performance.now();
  const { size, perDepth, peakFrontier, bytes } = buildTree("", order);
  return { order, size, perDepth, peakFrontier, bytes, milliseconds: performance.now() - start };
}

addEventListener("message", ({ data: order }: MessageEvent<BuildOrder>) => {
  const reports = Array.from({ length: RUNS }, () => timedBuild(order));
  postMessage(reports.sort((a, b) => a.milliseconds - b.milliseconds)[0]);
});
