/**
 * A search that heeds no wall answers no probe rightly, and so fits no reading. It is known by
 * answering every probe as if it were an open room.
 */
import type { Maze } from "../../maze/maze.ts";
import type { Outcome } from "../harness.ts";
import type { Program } from "../judge/program.ts";
import { literal } from "../literal.ts";
import { TELLING_MOVES } from "./answer/established.ts";
import { type Fit, fitParts } from "./answer/fit.ts";
import type { Fitted } from "./answer/fit_part.ts";
import { answerOf, channelOf, claimFor } from "./answer/form.ts";
import { PATH, SUCCESS } from "./answer/labels.ts";
import type { Observation } from "./answer/observation.ts";
import { partsOf } from "./answer/parts.ts";
import { openAndSolid } from "./cases.ts";
import { opened } from "./frame.ts";
import { ALGORITHM, bareCode, HAS_GOAL, HAS_WALLS, MARKS, MAZE, SEARCH } from "./notation/names.ts";
import { type Hypothesis, type Notation, requestFor } from "./notation/notation.ts";
import { readsRows } from "./notation/prompts.ts";
import { isAllowance } from "./notation/roles.ts";
import { onlyFollowsParents } from "./notation/signs.ts";
import type { Symbols } from "./notation/symbols.ts";
import { fewestMoves } from "./rules.ts";

const SOLID_WORK = 15_000;
const WALL_SYMBOL = /["'][#█■]["']/;
const TESTS_MARK = /\w+\[[^\]]+\]\[[^\]]+\] *[=!]= *["']?(\w)\b["']?/g;

/** Looking at the start or the goal keeps a search out of no other wall. */
const TESTS_END =
  /\w+ *== *[^=\n]+ and \w+ *==.*|\w+\[(?:start|src|goal|end|dest|[sgte]_?[rcxyij]\b)[^ ]*/g;

/** Whether the code has no test that could be for a wall, whatever a wall's symbol is. */
function testsNoCell(code: string, { wall, floor, start, goal }: Symbols): boolean {
  const rest = code.replace(
    TESTS_MARK,
    (test, mark) =>
      /[A-VYZ]/.test(mark) && mark !== floor || [`${start}`, `${goal}`].includes(mark) ? "" : test,
  );
  const conditions = bareCode(rest).replace(TESTS_END, "").split("\n")
    .filter((line) => /\b(if|elif|and|or|return|not)\b/.test(line)).join("\n");
  const isBlank = (name: string): boolean =>
    MARKS.test(name) ||
    new RegExp(`\\b${name} *= *\\[ *\\[[^[\\]()]*(\\] *\\*|\\bfor\\b|float)`).test(code);
  const reads = [...conditions.matchAll(/(\w+)\[(?!\d\])((?:[^[\]]|\[[^[\]]*\])*\]\[)?/g)];
  const namesSymbol = [wall, floor].some((symbol) =>
    typeof symbol === "string" &&
    [`"${symbol}"`, `'${symbol}'`].some((text) => conditions.includes(text))
  );
  const testsCopy = [...rest.matchAll(/(\w+) *= *(\w+)\[[^\]]+\]\[/g)].some(([, cell, name]) =>
    MAZE.test(name) && new RegExp(`\\b${cell} *([=!]=|in |not in )`).test(conditions)
  );
  return !testsCopy &&
    !reads.some(([, name, twice]) => MAZE.test(name) || twice && !isBlank(name)) &&
    !namesSymbol && !WALL_SYMBOL.test(conditions) &&
    !HAS_WALLS.test(conditions.replace(/maze/gi, ""));
}

/** Whether the wall's symbol is more than a guess, so that walking through it is the program's doing. */
function knowsWall(
  { survey: { compared }, choices }: Program,
  { example, symbols }: Notation,
): boolean {
  if (choices.wall === literal(symbols.wall)) return true;
  if (symbols.wall === "." || symbols.wall === " ") return false;
  if (example) return example.common.length === 2;
  const texts = compared.filter((symbol) => typeof symbol === "string" && symbol.length === 1);
  // Beside the floor's symbol, any other that it tests for may be the wall's.
  return texts.includes(symbols.wall) ||
    texts.includes(symbols.floor) && texts.every((text) => Object.values(symbols).includes(text));
}

export function mayBeWallBlind(program: Program, notation: Notation): boolean {
  const { entry, example, symbols } = notation;
  const code = program.reachOf(entry);
  const searches = /\bwhile\b[^]*\b(for|if)\b/.test(code) ||
    program.recurses(entry) && !onlyFollowsParents(program, entry);
  // A program that asks only for a size makes its own grid, which may have no walls.
  const isTyped = program.readsInput && readsRows(program.source);
  // Otherwise a grid may hold dirt, costs or anything else that blocks nothing.
  const seeksWay = ALGORITHM.test(entry) || PATH.test(code) || HAS_GOAL.test(code);
  const hasWalls = HAS_WALLS.test(program.source) || program.survey.compared.includes("#") ||
    (example !== undefined || isTyped && testsNoCell(program.source, symbols)) && seeksWay;
  const isPlain = !example || example.isPlain ||
    example.rows.flat().every((symbol) => Object.values(symbols).includes(symbol));
  const hasAllowance = program.definition(entry)?.parameters.some(isAllowance);
  return searches && hasWalls && isPlain && !hasAllowance &&
    (knowsWall(program, notation) || testsNoCell(code, symbols));
}

/** The part that is right on every probe once the walls are taken out, where the run ends. */
export function fitOpenRooms({ entry }: Notation, observed: Observation[]): Fit | undefined {
  const rooms = observed.filter(({ outcome }) => outcome.end !== "overrun")
    .map((probe) => ({ ...probe, maze: opened(probe.maze) }));
  const isRoomy = rooms.some(({ maze }) => fewestMoves(maze)! >= TELLING_MOVES);
  if (!isRoomy || !rooms.some(({ kind }) => kind === "blocked")) return;
  // A yes that costs the same on every maze was not found by searching it.
  const isSearched = (!entry || SEARCH.test(entry)) &&
    new Set(rooms.map(({ outcome }) => outcome.work)).size > 2;
  for (const moves of ["four", "eight"] as const) {
    const main = fitParts(rooms, moves).find(({ form, right, label, isDeclared }) =>
      right.length === rooms.length && !form.omitsGoal && form.kind !== "count" &&
      !(form.kind === "drawing" && (moves !== "four" || form.isTrail)) &&
      (form.kind !== "flag" ||
        isSearched && (SUCCESS.test(label) || isDeclared && Number(rooms[0].outcome.value) === 1))
    );
    if (main) return { moves, checked: [main], others: [], unchecked: [] };
  }
}

function partsIn(
  program: Program,
  notation: Notation,
  maze: Maze,
  work: number,
): [Outcome, Observation["parts"]] {
  const outcome = program.run({ ...requestFor(notation, maze, true), isFresh: true }, work);
  return [outcome, partsOf(outcome, maze)];
}

/** A search that weighs or breaks walls may cross them too, but takes another way without them. */
function isUnmovedByWalls(program: Program, notation: Notation, { form, right }: Fitted): boolean {
  return right.filter(({ kind }) => kind === "blocked" || kind === "tree").every((probe) => {
    const [outcome, found] = partsIn(program, notation, probe.maze, 2 * probe.outcome.work);
    const [without, within] = [found, probe.parts].map((parts) =>
      JSON.stringify(parts.get(form.key)?.claim)
    );
    return without === within && (form.kind === "path" || outcome.work === probe.outcome.work);
  });
}

/** A search that may break a wall or two gets through every probe, but not through solid rock. */
function stopsAtSolid(
  program: Program,
  { notation, frame }: Hypothesis,
  { moves, checked: [{ form }] }: Fit,
): boolean {
  const [inOpen, inSolid] = openAndSolid(frame).map(({ maze }) => {
    const [{ end }, parts] = partsIn(program, notation, maze, SOLID_WORK);
    return end === "returned" &&
      answerOf(form, claimFor(form, parts), opened(maze), { moves, anyPath: true });
  });
  return inOpen !== null && inSolid === null;
}

/** A program that fills regions prints a grid too, and that may look the same with walls or without. */
function isOnShow({ source }: Program, { isDeclared, form }: Fitted): boolean {
  return isDeclared || form.kind === "path" ||
    channelOf(form) === "printed" && HAS_WALLS.test(bareCode(source));
}

export function fitWallBlind(
  program: Program,
  hypothesis: Hypothesis,
  observed: Observation[],
): Fit | undefined {
  const { notation } = hypothesis;
  const fit = mayBeWallBlind(program, notation) ? fitOpenRooms(notation, observed) : undefined;
  // Any number but 0 passes for a yes, so that alone shows nothing of a program with no example.
  if (
    fit?.checked[0].form.kind === "flag" && !notation.example && !HAS_WALLS.test(program.source)
  ) return;
  const isShown = fit && (testsNoCell(program.reachOf(notation.entry), notation.symbols) ||
    isOnShow(program, fit.checked[0]) &&
      isUnmovedByWalls(program, notation, fit.checked[0]));
  return isShown && !stopsAtSolid(program, hypothesis, fit) ? fit : undefined;
}
