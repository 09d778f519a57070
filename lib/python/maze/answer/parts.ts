/** Takes a run's answer apart: what it returned, what it printed and what it kept. */
import { type Cell, cellAt, type Maze, sameCell } from "../../../maze/maze.ts";
import type { Outcome, Value } from "../../harness.ts";
import { type Claim, type Parts, tableParts } from "./claim.ts";
import { decodedSteps, stepsIn } from "./directions.ts";
import type { Labels } from "./labels.ts";
import { addTextParts } from "./text_parts.ts";

export const MOST_PARTS = 6;
const LEAST_PIXELS = 10;

function isCell(value: Value): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** The cell in an entry of a path, which may have a distance or a direction beside it. */
function cellOf(item: Value): Cell | undefined {
  if (isCell(item)) return item;
  if (!Array.isArray(item) || item.length > 3) return;
  const found = [item.slice(0, 2), ...item].filter(isCell);
  return found.length === 1 ? found[0] : undefined;
}

function claimOf(value: Value): Claim {
  if (value === null || typeof value === "boolean") return { kind: value ? "yes" : "no" };
  if (typeof value === "number") return { kind: "number", value };
  if (!Array.isArray(value)) return { kind: "other" };
  if (value.length === 0) return { kind: "no" };
  const cells = value.map(cellOf);
  if (cells.every(Boolean)) return { kind: "cells", cells: cells as Cell[] };
  const words = value.filter((item) => item !== null && item !== "");
  return words.every((item) => typeof item === "string") && stepsIn(words as string[]) ||
    { kind: "other" };
}

/** From a dict with cells for keys: the goal's distance or path, or its line of parents. */
function lookUp(entries: Value[][], goal: Cell): Claim {
  const byCell = new Map(entries.map(([key, value]) => [`${key}`, value]));
  const value = byCell.get(`${goal}`) ?? null;
  if (!isCell(value)) return claimOf(value);
  const cells = [goal];
  for (let cell: Value | undefined = value; isCell(cell!) && cells.length <= entries.length;) {
    cells.push(cell);
    const parent: Value | undefined = byCell.get(`${cell}`);
    cell = `${parent}` === `${cell}` ? undefined : parent;
  }
  return { kind: "cells", cells: cells.reverse() };
}

/** The same dict with cells in place of a turtle's pixels, if one of its keys is its own parent. */
function fromPixels(entries: Value[][], { start }: Maze): Value[][] | undefined {
  if (!entries.every((entry) => entry.every(isCell))) return;
  const pairs = entries as Cell[][];
  const [origin] = pairs.find(([pixel, parent]) => sameCell(pixel, parent)) ?? [];
  const step = Math.max(...pairs.map(([[x, y], [a, b]]) => Math.abs(x - a) + Math.abs(y - b)));
  if (!origin || step < LEAST_PIXELS) return;
  return pairs.map((pair) =>
    pair.map(([x, y]) => [start[0] + (origin[1] - y) / step, start[1] + (x - origin[0]) / step])
  );
}

function addValue(
  parts: Parts,
  key: string,
  value: Value,
  maze: Maze,
  labels: (place?: number) => string,
  depth: number,
): void {
  const label = labels();
  if (typeof value === "string" && value !== "") {
    return addTextParts(parts, key, value, maze, key.startsWith("kept") ? { list: label } : {});
  }
  const claim = value === "" ? { kind: "no" as const } : claimOf(value);
  const derive = (name: string, found: Claim): void =>
    void parts.set(`${key} ${name}`, { claim: found, label, isDerived: true });
  const entries = Array.isArray(value) || typeof value !== "object" ? undefined : value?.entries;
  const [goal] = maze.goals;
  const isTable = Array.isArray(value) && value.length === maze.rows &&
    value.every((row) =>
      (Array.isArray(row) || typeof row === "string") && row.length === maze.cols
    );
  if (isTable) {
    const rows = (value as Value[][]).map((row) => [...row]);
    for (const [name, found] of tableParts(rows, goal)) derive(name, found);
  }
  if (entries?.length && entries.every(([cell]) => isCell(cell))) {
    derive("of goal", lookUp(entries, goal));
    derive("of goal, x first", lookUp(entries, [goal[1], goal[0]]));
    const drawn = fromPixels(entries, maze);
    if (drawn) derive("of goal, in pixels", lookUp(drawn, goal));
  }
  // A cell may be one number: its row times the width, plus its column.
  if (Array.isArray(value) && value.length > 1 && value.every(Number.isInteger)) {
    derive("as indexes", {
      kind: "cells",
      cells: value.map((index) => cellAt(maze, index as number)),
    });
  }
  const moves = Array.isArray(value) && value.filter((item) => item !== null);
  const isCoded = moves && claim.kind !== "steps" &&
    moves.every((item) => typeof item !== "object" || isCell(item));
  const decoded = isCoded && decodedSteps(moves.map(String), maze);
  if (decoded) derive("as moves", decoded);
  // A key such as "2,3" is a cell, and no name of a part.
  const named = entries?.every(([name]) => typeof name === "string" && /^\D/.test(name))
    ? entries
    : undefined;
  const inner = named ?? (Array.isArray(value) ? value.map((item, place) => [place, item]) : []);
  // Two paths of one cell each look like one path of two.
  const isReturnedApart = depth > 1 && labels(1) !== "" && inner.length <= MOST_PARTS &&
    claim.kind === "cells" && !inner.some(([, item]) => isCell(item));
  const isSeveral = depth > 0 && inner.length > 0 &&
    (named || isReturnedApart || claim.kind === "other" && !isTable);
  if (!isSeveral) parts.set(key, { claim, label });
  for (const [name, item] of isSeveral ? inner.slice(0, named ? undefined : MOST_PARTS) : []) {
    const own = typeof name === "number" ? labels(name) : `${name}`;
    addValue(parts, `${key}.${name}`, item, maze, () => own, depth - 1);
  }
}

export function partsOf(outcome: Outcome, maze: Maze, written: Labels = {}): Parts {
  const parts: Parts = new Map();
  if (outcome.end !== "returned" || outcome.isOutside) return parts;
  const labels = (place?: number): string => written[place ?? ""]?.trim() ?? "";
  if (outcome.value !== undefined) addValue(parts, "returned", outcome.value, maze, labels, 2);
  const names = { list: written.printed, table: written.drawn };
  if (outcome.printed) addTextParts(parts, "printed", outcome.printed, maze, names);
  for (const [name, value] of Object.entries(outcome.kept ?? {})) {
    addValue(parts, `kept ${name}`, value, maze, () => name, 1);
  }
  return parts;
}
