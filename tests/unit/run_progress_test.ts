import assert from "node:assert/strict";
import { Progress } from "../../lib/python/progress.ts";

const OWN_RUN = [
  { type: "recording", take: "program" },
  { type: "recorded", rest: { cut: false, printed: "", flooded: false } },
];
const CHECKING = {
  type: "report",
  report: { verdict: "timeout", entry: "bfs", passed: 0, notes: [] },
  final: false,
};

function crashedAfter(events) {
  const progress = new Progress();
  for (const event of [...events, { type: "crashed" }]) progress.hear(event);
  const { verdict, mistake, reason } = progress.result;
  return `${verdict} ${mistake ?? reason}`;
}

Deno.test("a crash of Python is held against a program only in its own run or in a check", () => {
  assert.equal(crashedAfter(OWN_RUN.slice(0, 1)), "error crashed");
  assert.equal(crashedAfter(OWN_RUN), "unchecked judgeFailed");
  assert.equal(crashedAfter([...OWN_RUN, CHECKING]), "error crashed");
});
