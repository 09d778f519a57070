/** The layout of a program's input, from the statements that read it and the prompts that they show. */
import type { Layout, Role } from "./layout.ts";
import { COLS, GOAL, isAxis, ROWS, START } from "./names.ts";
import { isCalledInLoop } from "./signs.ts";

const READS = /\b(input|readline)\(/;
const LINES_READ =
  /input\(.* for \w+ in range\((?:0, *)?(\w+)\)|in range\((?:0, *)?(\w+)\) *:\n.*input\(/;
const PROMPTED: [RegExp, Role[]][] = [
  [/start|source|entr/i, ["start0", "start1"]],
  [/goal|\bend|exit|target|dest/i, ["goal0", "goal1"]],
  [/rows|height|size|dimension/i, ["rows"]],
  [/col(umn)?s|width/i, ["cols"]],
];

/** What the numbers that a statement reads stand for. `taken` are those read before it. */
function rolesIn(statement: string, taken: Role[], height?: string): Role[] | undefined {
  const names =
    statement.split("=")[0].match(/[\w.]+/g)?.map((name) => name.replace(/^self\./, "")) ?? [];
  const prompt = statement.match(/\(\s*f?(["'])(.*?)\1/)?.[2] ?? "";
  const prompted = PROMPTED.find(([words]) => words.test(prompt))?.[1];
  const isSeveral = names.length === 1 && /\.split\(|\beval\(/.test(statement);
  const roles: Role[] = [];
  for (const name of names) {
    const said = START.test(name) ? PROMPTED[0][1] : GOAL.test(name) ? PROMPTED[1][1] : undefined;
    const isSide = ROWS.test(name) || COLS.test(name);
    // Of `m, n` or `n, m`, the first is the height unless the other counts the lines.
    const isWidth = height && names.includes(height)
      ? name !== height
      : /^(w|width|.*col.*)$/i.test(name);
    const sides: Role[] = isWidth ? ["cols"] : ["rows", "cols"];
    const ends = isAxis(name) ? [...PROMPTED[0][1], ...PROMPTED[1][1]] : undefined;
    const open = (said ?? (isSide && !prompted?.includes("start0") ? sides : prompted ?? ends))
      ?.filter((role) => ![...taken, ...roles].includes(role));
    if (!open?.length) return;
    roles.push(...isSeveral ? open : [open[0]]);
  }
  return roles;
}

/** The name or the number that says how many lines of the grid are read. */
function heightIn(code: string): string | undefined {
  return code.match(LINES_READ)?.slice(1).find(Boolean);
}

/** Whether some input is read in a loop, or all at once, as the rows of a grid are. */
export function readsRows(source: string): boolean {
  return /\bstdin\b|\bopen\(0|input\(.*\bfor\b/.test(source) || isCalledInLoop(source, "input");
}

/** How many lines of the grid are read, if the source fixes that. */
export function fixedHeightIn(source: string): number | undefined {
  const height = heightIn(source);
  const stated = height && source.match(new RegExp(`^${height} *= *(\\d+) *(#.*)?$`, "m"))?.[1];
  return Number(stated ?? height) || undefined;
}

/** Absent if there is a statement whose part in the maze cannot be told. */
export function layoutIn(source: string): Pick<Layout, "before" | "after" | "glue"> | undefined {
  const lines = source.split("\n").map((line) => line.replace(/#.*/, "")).filter((line) =>
    line.trim()
  );
  const [before, after]: Role[][][] = [[], []];
  const height = heightIn(lines.join("\n"));
  let [isPastGrid, glue] = [false, " "];
  for (const [at, line] of lines.entries()) {
    if (!READS.test(line) || /^\s*(def |input *=)/.test(line)) continue;
    const indent = line.search(/\S/);
    const block = lines.slice(0, at).findLast((above) => above.search(/\S/) < indent) ?? "";
    if (/\bfor .* in range/.test(line) || /^\s*for /.test(block)) {
      if (isPastGrid) return;
      isPastGrid = true;
      continue;
    }
    const roles = rolesIn(line, [...before, ...after].flat(), height);
    if (!roles) return isPastGrid ? { before, after, glue } : undefined;
    if (/split\(["'],/.test(line)) glue = ",";
    (isPastGrid ? after : before).push(roles);
  }
  return isPastGrid ? { before, after, glue } : undefined;
}
