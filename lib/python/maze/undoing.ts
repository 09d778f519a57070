/** The repair for a recursion that takes a step and never takes it back. */
import type { Repair } from "../judge/check.ts";

const UNDOINGS: [RegExp, string][] = [
  [/^([\w.]+)\.append\(.*\)$/, "$1.pop()"],
  [/^([\w.]+)\.add\((.*)\)$/, "$1.discard($2)"],
  [/^([\w.]+\[.+\]) *= *([1-9]|True)$/, "$1 = 0"],
  [/^([\w.]+\[.+\]) *= *(0|False)$/, "$1 = 1"],
];

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** At the end of a line, each step of its block that a recursive call has followed, undone. */
function undoneAfter({ index }: RegExpExecArray, source: string): string[] {
  const above = source.slice(0, index).split("\n").filter((line) => line.trim()).reverse();
  const below = indentOf(source.slice(index).match(/^ *[^\s#].*/m)?.[0] ?? "");
  const undone: string[] = [];
  let [least, since, name] = [Infinity, "", ""];
  const steps: [line: string, since: string][] = [];
  for (const line of above) {
    const indent = indentOf(line);
    if (indent > least) since += line;
    else {
      name = indent < least && line.match(/^ *def (\w+)/)?.[1] || "";
      if (name) break;
      if (indent >= below) steps.push([line, since]);
      [least, since] = [indent, since + line];
    }
  }
  for (const [line, later] of name ? steps : []) {
    const step = line.replace(/ +#.*/, "").trim();
    const [pattern, undoing] = UNDOINGS.find(([each]) => each.test(step)) ?? [];
    if (pattern && later.includes(`${name}(`)) {
      undone.push(`\n${" ".repeat(indentOf(line))}${step.replace(pattern, undoing!)}`);
    }
  }
  return undone;
}

export const UNDOING: Repair = ["keepsSteps", /(?<=[^\s:,])$/gm, undoneAfter];
