/** Reads a maze function's answer in any of the forms that people give it, and checks it. */
import { type Cell, isGoal, isOpen, type Maze, neighbours, sameCell } from "../../maze/maze.ts";
import { searchMaze } from "../../maze/search.ts";
import type { Value } from "../harness.ts";
import type { Fault } from "../report.ts";

export type Answer =
  | { kind: "yes" | "no" | "unreadable" }
  | { kind: "distance"; moves: number }
  | { kind: "path"; cells: Cell[] };

/** The form that a function answers in. It decides what 0, 1 and `[]` mean. */
export type Style = "boolean" | "distance" | "path" | "pathWithoutStart";

/** From here up, a number larger than the maze stands for infinity. */
const LEAST_INFINITY = 999;
const LETTERS = "UDLR";
const DIRECTION = /^(up?|d(own)?|l(eft)?|r(ight)?)$/i;
const DENIAL = /\b(no|not|none|cannot|fail\w*|(im|un)\w+ble)\b|n't|ません|ない|なし|不可|失敗/i;
const SUCCESS =
  /\b(yes|true|ok|found|possible|reach|success|solved)|ました|ます|到[達着]|可能|成功/i;

function isCell(value: Value): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function readList(maze: Maze, items: Value[], style: Style): Answer {
  if (items.length === 0 && style !== "pathWithoutStart") return { kind: "no" };
  if (items.every(isCell)) return { kind: "path", cells: items };
  if (items.every((item) => typeof item === "string" && DIRECTION.test(item))) {
    return readAnswer(maze, items.map((word) => `${word}`[0].toUpperCase()).join(""), style);
  }
  // A pair such as (True, path) or (distance, visited): what leads, or follows True, is the answer.
  const lead = items[0] === true && items.length > 1 ? items[1] : items[0];
  const isTable = Array.isArray(lead) && typeof lead[0] === "number";
  if (items.length > 3 || isTable) return { kind: "unreadable" };
  const answer = readAnswer(maze, lead, style);
  return answer.kind === "unreadable" && items[0] === true ? { kind: "yes" } : answer;
}

/** A sentence such as "8 steps" or "Found it". One that claims nothing counts as no. */
function readMessage(maze: Maze, message: string, style: Style): Answer {
  if (DENIAL.test(message)) return { kind: "no" };
  const numbers = message.match(/-?\d+/g);
  if (numbers?.length === 1) return readAnswer(maze, Number(numbers[0]), style);
  return { kind: SUCCESS.test(message) ? "yes" : "no" };
}

export function readAnswer(maze: Maze, value: Value, style: Style): Answer {
  if (value === null || typeof value === "boolean") return { kind: value ? "yes" : "no" };
  if (typeof value === "number") {
    const isInfinite = value >= LEAST_INFINITY && value > maze.walls.length;
    if (value === -1 || isInfinite || value === 0 && style !== "distance") return { kind: "no" };
    return value === 1 && style === "boolean"
      ? { kind: "yes" }
      : { kind: "distance", moves: value };
  }
  if (typeof value === "string") {
    if (!/^[UDLR]*$/.test(value)) return readMessage(maze, value, style);
    let cell = maze.start;
    const cells = [...value].map((letter) => cell = neighbours(cell)[LETTERS.indexOf(letter)]);
    return { kind: "path", cells };
  }
  if (Array.isArray(value)) return readList(maze, value, style);
  const isRecord = value.entries?.every(([key]) => typeof key === "string");
  return isRecord
    ? readList(maze, value.entries!.map(([, item]) => item), style)
    : { kind: "unreadable" };
}

/** The style that an answer shows, for a maze whose goal is more than one move away. */
export function styleOf(maze: Maze, value: Value): Style {
  const answer = readAnswer(maze, value, "boolean");
  if (answer.kind === "yes") return "boolean";
  if (answer.kind !== "path") return "distance";
  return answer.cells.some((cell) => sameCell(cell, maze.start)) ? "path" : "pathWithoutStart";
}

function walks(maze: Maze, cells: Cell[]): boolean {
  const isStep = (cell: Cell, at: number): boolean =>
    isOpen(maze, cell) && neighbours(cells[at]).some((next) => sameCell(next, cell));
  return sameCell(cells[0], maze.start) && isGoal(maze, cells.at(-1)!) &&
    cells.slice(1).every(isStep);
}

function lengthFault(moves: number, shortest: number): Fault | undefined {
  if (moves !== shortest) return moves > shortest ? "tooLong" : "tooShort";
}

export function faultOf(maze: Maze, value: Value, style: Style): Fault | undefined {
  const { steps } = searchMaze(maze, "bfs");
  const answer = readAnswer(maze, value, style);
  if (answer.kind === "unreadable") return "unreadable";
  const isEmpty = answer.kind === "path" && answer.cells.length === 0;
  if (steps === null) return answer.kind === "no" || isEmpty ? undefined : "phantom";
  if (answer.kind === "no" || isEmpty && steps > 0) return "missed";
  if (answer.kind === "distance") return lengthFault(answer.moves, steps);
  if (answer.kind !== "path") return style === "boolean" ? undefined : "unreadable";
  const hasStart = !isEmpty && sameCell(answer.cells[0], maze.start);
  const cells = hasStart ? answer.cells : [maze.start, ...answer.cells];
  if (walks(maze, cells)) return lengthFault(cells.length - 1, steps);
  const back = answer.cells.toReversed();
  return walks(maze, back) || walks(maze, [maze.start, ...back]) ? "reversedPath" : "brokenPath";
}

/** Whether an answer that is too long could be some other way's: on a grid, detours come in twos. */
export function isDetour(maze: Maze, value: Value, style: Style): boolean {
  const answer = readAnswer(maze, value, style);
  return answer.kind !== "distance" || (answer.moves - searchMaze(maze, "bfs").steps!) % 2 === 0;
}
