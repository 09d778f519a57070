import { loadPyodide } from "pyodide";
import { FIRST_GRID, parseGrid } from "../../lib/maze/grid.ts";
import { readHarnessFiles } from "../../lib/python/build/python_files.ts";
import { installHarness, openHarness } from "../../lib/python/harness.ts";
import { judge } from "../../lib/python/judge/mod.ts";
import { Progress } from "../../lib/python/progress.ts";
import { boundMemory } from "../../lib/python/sandbox/bounds.ts";

export const pyodide = await loadPyodide();
installHarness(pyodide, readHarnessFiles());
boundMemory();

const SUBJECTS = { maze: parseGrid(FIRST_GRID), tree: "40268" };

/** Judges a program as the page's sandbox does, in one interpreter that all tests share. */
export function runProgram(source, { task = "maze", ...job } = {}) {
  const progress = new Progress();
  const whole = { source, task, subject: SUBJECTS[task], ...job };
  judge(openHarness(pyodide), whole, (event) => progress.hear(event));
  return progress.result;
}
