/** What the text of a search suggests about its edges, its moves and its calls. */
import { ownName } from "../../judge/entries.ts";
import type { Program } from "../../judge/program.ts";
import { bareCode, COLS, HAS_GOAL, HAS_WALLS, namesAlgorithm, ROWS } from "./names.ts";
import type { Symbols } from "./symbols.ts";

const SIDE = String
  .raw`(0|-1|len\(|(self\.)?_?(\w*(rows?|cols?|columns|width|height|size)|[nmhw])\b)`;
const TESTS_EDGE = new RegExp(
  String
    .raw`(?<!->?|(?:len\([\w.]+|size\()\) *)[<>]=? *${SIDE}|\b0 *<|\b(if|and|or) .* in range|except IndexError|== *(-1|len\([\w.[\]]+\)) +or`,
  "i",
);

const INCOMPLETE =
  /(?<!recursion)limit|max_?(depth|steps|iter|moves)|follow|hill|beam|random\.choice|epsilon/i;

/** Whether code has nothing that could be a test for the edge, and so may rely on walls there. */
export function ignoresEdges(code: string): boolean {
  return !TESTS_EDGE.test(bareCode(code).replace(/while .*|.*\b(start|goal|end)\[[01]\].*/g, ""));
}

/** A test such as `0 < x < width - 1` keeps off the edge on purpose. */
export function keepsInside(code: string): boolean {
  return /(0 *<|1 *<=) *\w+ *< *[\w.()[\]]+ *- *1/.test(code);
}

/** Whether code asks if a cell is in the first row, in the first column or in a last one. */
export function seeksEdge(code: string): boolean {
  const tests = bareCode(code).replace(/(?<=\bor|\\)\s+/g, " ").match(
    /==[^=]{1,60}?(?:\sor\s[^=]{1,30}==[^=]{1,60}?){3}(?=[:)]|$)/gm,
  );
  return (tests ?? []).some((test) => test.split(/== *0\b/).length === 3);
}

/** Text that is stripped loses the spaces at its edge, and so is no longer the maze that was written. */
export function stripsFloor(code: string, { floor }: Symbols): boolean {
  return floor === " " && /\.[lr]?strip\(\)/.test(code);
}

/** Whether code measures a row as well as the maze, or sets out to. A search of squares need not. */
export function measuresWidth(code: string): boolean {
  const measured = code.match(/\w+(?=(?:, *[\w.]+)? *= *len\()/g) ?? [];
  return [ROWS, COLS].every((side) => measured.some((name) => side.test(name))) ||
    /len\((\w+\.)*(\w+\[[^\]]+\]|row|line)\)|\.shape\[1\]|, *[\w.]*[^\W_] *= *[\w.]+\.shape/
      .test(code);
}

/** Whether code calls a function with two opposite moves, as a search that goes only right and down does not. */
export function goesToAndFro(code: string): boolean {
  const calls = bareCode(code).matchAll(/\b(?!range)(\w+)\(([^()\n]*)/g);
  const moves = new Set(
    [...calls].flatMap(([, callee, given]) =>
      given.split(",").map((each) => `${callee} ${each.replaceAll(" ", "")}`)
    ),
  );
  return [...moves].some((move) => move.endsWith("+1") && moves.has(move.replace(/\+1$/, "-1")));
}

/** Whether a search has a limit or a method with which it may give up by design. */
export function mayGiveUp(code: string): boolean {
  return INCOMPLETE.test(bareCode(code));
}

/** Whether some call of a function is inside a loop, and so may be one try among many. */
export function isCalledInLoop(code: string, name: string): boolean {
  const blocks: string[] = [];
  return bareCode(code).split("\n").filter((line) => line.trim()).some((line) => {
    while (blocks.length > 0 && blocks.at(-1)!.search(/\S/) >= line.search(/\S/)) blocks.pop();
    blocks.push(line);
    return new RegExp(`\\b${name}\\(`).test(line) &&
      blocks.some((each) => /\b(for|while)\b/.test(each));
  });
}

/** Whether code looks into a table. A notebook may search something else beside its maze. */
export function readsCells(code: string): boolean {
  return /\] ?\[|\w\[\w+, *\w+\]/.test(code);
}

/** Whether a program says that it is about a maze, or a named search about a goal. Many search a grid for other ends. */
export function speaksOfMaze({ source, survey }: Program): boolean {
  return HAS_WALLS.test(source) ||
    HAS_GOAL.test(source) && survey.functions.some(({ name }) => namesAlgorithm(name));
}

/** A recursion that prints a path or finds a set's root has no neighbours to go through. */
export function onlyFollowsParents(program: Program, entry: string): boolean {
  const code = bareCode(program.textOf(entry));
  return !/\b(for|while)\b/.test(code) && code.split(`${ownName(entry)}(`).length === 3;
}
