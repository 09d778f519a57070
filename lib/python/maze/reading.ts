/** Learns a program's own terms: which hypothesis, and which form of answer, its runs bear out. */
import { parseGrid } from "../../maze/grid.ts";
import { type Cell, isOpen, type Maze, neighbours } from "../../maze/maze.ts";
import type { Request } from "../harness.ts";
import type { Choices } from "../job.ts";
import { parametersOf } from "../judge/driver.ts";
import { ownName } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import { agrees, usableChoices } from "../judge/terms.ts";
import {
  type Fit,
  fitParts,
  followsCorridors,
  isPromising,
  type Observation,
  richnessOf,
} from "./answer/fit.ts";
import { labelsOf } from "./answer/labels.ts";
import { partsOf } from "./answer/parts.ts";
import { probesFor, room } from "./cases.ts";
import { meritOf, scoreOf } from "./evidence.ts";
import { fitMoves } from "./moves.ts";
import { bareCode, GOAL, MAZE, START, WALLS } from "./notation/names.ts";
import { hypothesesOf, type Hypothesis, type Notation } from "./notation/notation.ts";
import { fitWallBlind, mayBeWallBlind } from "./wall_blind.ts";

export interface Reading extends Hypothesis {
  fit: Fit;
  observed: Observation[];
  /** The terms of every hypothesis, which are what the reader can choose from. */
  alternatives: Choices[];
  /** Whether an expected output has confirmed what the answer means. */
  isHeldToSample?: boolean;
  /** Whether it fits only as a search of the maze with its walls taken out. */
  isWallBlind?: boolean;
}

const ENDS = ["start", "goal"] as const;
const PROBE_WORK = 15_000;
const WORK_PER_CELL = 20;
const WINDOWS = /tkinter|pygame|turtle|curses|matplotlib|pyglet|arcade/i;
/** A hypothesis that has shown nothing after so many probes is dropped. */
const FIRST_PROBES = 4;
const MOST_OVERRUNS = 3;

/** Asks for as much of a list as could be a path through the maze, or a table of it. */
export function requestFor(notation: Notation, maze: Maze, keeps: boolean | string[]): Request {
  const keepsLocals = keeps !== true && keeps && keeps.some((name) => name.startsWith("local."));
  return { ...notation.request(maze), longest: maze.walls.length + 10, keeps, keepsLocals };
}

/** A search that shows its path in a window, and returns none, has it only in its variables. */
function onlyDraws(program: Program, entry: string): boolean {
  const returns = program.definition(entry)?.returns;
  return returns !== undefined && Object.keys(returns).length === 0 &&
    program.survey.absent.some((name) => WINDOWS.test(name));
}

/** Runs the probes. Unless `isSure`, it gives up early on a hypothesis that leads nowhere. */
export function observe(
  program: Program,
  { notation, frame }: Hypothesis,
  isSure?: boolean,
  version?: string,
): Observation[] | undefined {
  const labels = labelsOf(program, notation.entry);
  const keepsLocals = onlyDraws(program, notation.entry);
  const observed: Observation[] = [];
  for (const probe of probesFor(frame)) {
    const request = { ...requestFor(notation, probe.maze, true), isFresh: true, keepsLocals };
    // Runs that do not end are the dearest, and after a few the rest of their kind are foregone.
    const alike = observed.filter(({ kind }) => kind === probe.kind);
    const isForegone = alike.length >= MOST_OVERRUNS &&
      alike.every(({ outcome }) => outcome.end === "overrun");
    const outcome = isForegone ? alike[0].outcome : program.run(
      request,
      PROBE_WORK + WORK_PER_CELL * probe.maze.walls.length,
      version,
    );
    observed.push({ ...probe, outcome, parts: partsOf(outcome, probe.maze, labels) });
    if (isSure) continue;
    const isHopeless = observed.length === 2 &&
      observed.every((each) =>
        each.outcome.end !== "returned" && !each.outcome.error?.isDeliberate &&
        each.outcome.error?.type !== "IndexError"
      );
    const leadsNowhere = observed.length === FIRST_PROBES && !isPromising(observed) &&
      !(mayBeWallBlind(program, notation) && fitWallBlind(observed));
    if (isHopeless || leadsNowhere) return;
  }
  return observed;
}

/** Whether the runs show that the program copes with what this hypothesis lets vary. */
function isBorneOut(
  program: Program,
  { notation, frame }: Hypothesis,
  { checked: [main] }: Fit,
  observed: Observation[],
): boolean {
  const { right } = main;
  const far = observed.filter(({ kind }) => kind === "far");
  const growsToo = typeof frame.size === "object" || far.some((probe) => right.includes(probe)) ||
    far.every(({ outcome }) => outcome.end === "overrun") || followsCorridors(main, observed);
  // Where the wall's symbol is a guess, walking through walls only shows the guess to be wrong.
  const testsCells = /\] ?\[|\bin \w*wall/i.test(program.reachOf(notation.entry));
  const seesWalls =
    notation.example?.isPlain && notation.example.common.length === 2 && testsCells ||
    observed.some((probe) =>
      probe.kind === "blocked" && (right.includes(probe) || probe.outcome.end === "overrun")
    ) ||
    observed.every((probe) => probe.kind !== "tree" || right.includes(probe));
  // A function that is called only once a way has been found is a helper of the search.
  const isHelper = observed.some(({ outcome }) => outcome.isOutside && outcome.end === "returned");
  return growsToo && Boolean(seesWalls) && !isHelper;
}

/** Whether the source states its example's size, so that failing on other sizes is no mistake. */
function statesSize(
  program: Program,
  { notation: { example, entry, request } }: Hypothesis,
  probe: Maze,
): boolean {
  if (!example) return true;
  const sides = [example.rows.length, example.rows[0].length].flatMap((side) => [side, side - 1]);
  const number = new RegExp(
    `(?<![\\w.])(${sides.filter((side) => side > 2).join("|") || "$^"})(?![\\w.])`,
  );
  return Boolean(request(probe).driver) ||
    number.test(bareCode(program.reachOf(entry))) ||
    new RegExp(`^\\w+(, \\w+)* *=.*${number.source}`, "m").test(program.source);
}

/** Whether moving an end changes the run. If not, what was taken for that end is something else. */
function hears(
  program: Program,
  { notation, observed }: Reading,
  end: typeof ENDS[number],
): boolean {
  const parameters = parametersOf(program, notation.entry);
  if (parameters.some(({ name }) => (end === "start" ? START : GOAL).test(name))) return true;
  const { maze, outcome } = observed[0];
  const [goal] = maze.goals;
  const beside = neighbours(end === "start" ? goal : maze.start).find((cell) =>
    isOpen(maze, cell)
  )!;
  const moved = end === "start" ? { ...maze, start: beside } : { ...maze, goals: [beside] };
  const again = program.run({ ...requestFor(notation, moved, false), isFresh: true }, PROBE_WORK);
  return again.work !== outcome.work || again.shown !== outcome.shown;
}

/** The ends of any path in the function's answer to its own example. */
function endsOfOwnPath(program: Program, { entry, example }: Notation): Cell[][] {
  if (!example || program.own.lack) return [];
  const [rows, cols] = [example.rows.length, example.rows[0].length];
  const maze = parseGrid(room(rows, cols));
  const outcome = program.run({ entry, input: program.input, longest: rows * cols }, PROBE_WORK);
  return [...partsOf(outcome, maze).values()].flatMap(({ claim }) => {
    if (claim.kind !== "cells" || claim.cells.length < 3) return [];
    const ends = [claim.cells[0], claim.cells.at(-1)!];
    return [ends, ends.map(([x, y]): Cell => [y, x])];
  }).filter((ends) => ends.every(([row, column]) => example.rows[row]?.[column] !== undefined))
    .slice(0, 2);
}

/** An end that the program also writes out elsewhere, as in `seen[0][0] = True`, cannot be moved. */
function withPinnedEnds(program: Program, notation: Notation): Notation {
  const { entry, gives, start = [0, 0], goal, isXY } = notation;
  const code = bareCode(entry ? program.source.replace(program.textOf(entry), "") : program.source);
  const isPinned = (cell?: Cell): boolean => {
    if (!cell) return false;
    const [a, b] = isXY ? cell.toReversed() : cell;
    const marked = new RegExp(`(\\w+)\\[${cell[0]}\\]\\[${cell[1]}\\] *=(?!=)`, "g");
    const listed = new RegExp(
      `(\\w+) *= *(?:\\w+\\()?[[{][[(]${a}, *${b}(?:, *\\d)?[)\\]][\\]}]`,
      "g",
    );
    return [...code.matchAll(marked), ...code.matchAll(listed)].some(([, name]) =>
      !MAZE.test(name) && !GOAL.test(name) && !WALLS.test(name)
    );
  };
  const free = { start: gives.start && !isPinned(start), goal: gives.goal && !isPinned(goal) };
  return { ...notation, gives: free };
}

/** A search that is called just as a readable one is, and answers in kind, is held to the same terms. */
export function readAlike(program: Program, model: Reading, entry: string): Reading | undefined {
  const { notation } = model;
  const signatures = [notation.entry, entry].map((name) =>
    `${program.definition(name)?.parameters.map((each) => each.name)}`
  );
  if (
    signatures[0] !== signatures[1] || notation.entry.split(".").length !== entry.split(".").length
  ) return;
  const request = (maze: Maze): Request => {
    const { driver, ...rest } = notation.request(maze);
    return {
      ...rest,
      entry,
      driver: driver?.replace(`${ownName(notation.entry)}(`, `${ownName(entry)}(`),
    };
  };
  const hypothesis = { ...model, notation: { ...notation, entry, request } };
  const observed = observe(program, hypothesis, true)!;
  const [{ form, isDeclared }] = model.fit.checked;
  const hasAnswer = Object.keys(program.definition(entry)!.returns).length > 0;
  const main = fitParts(observed, model.fit.moves).find((part) =>
    part.form.key === form.key &&
    (part.form.kind === form.kind && part.isDeclared === isDeclared ||
      hasAnswer && observed.every(({ parts }) => parts.get(form.key)?.claim.kind === "no"))
  );
  return main &&
    { ...hypothesis, observed, fit: { ...model.fit, checked: [{ ...main, form }], others: [] } };
}

/** Whether it is right in every corridor, and so copes with their sizes and their ends. */
function crossesAll({ fit: { checked: [{ right }] }, observed }: Reading): boolean {
  return observed.every((probe) => right.includes(probe) || !/near|far/.test(probe.kind));
}

/** Whether a call that was made up cannot be made at all, so that no other frame would help. */
function isRefused(program: Program, { notation, frame }: Hypothesis, version?: string): boolean {
  const [probe] = probesFor(frame);
  if (!notation.isMadeUp || !probe) return false;
  const { lack, error } = program.run(
    { ...notation.request(probe.maze), isFresh: true },
    PROBE_WORK / 10,
    version,
  );
  return lack !== undefined ||
    /^(Attribute|Name)Error$/.test(error?.type ?? "") && !/NoneType/.test(error!.message);
}

/**
 * The best reading among some notations of one function, if its runs establish any. `settled` are
 * the terms of a search that it calls or is called by, which are then the only ones tried.
 */
export function readEntry(
  program: Program,
  notations: Notation[],
  budget: number,
  version?: string,
  settled?: Choices,
): Reading | undefined {
  if (notations.length === 0) return;
  const guesses = notations[0].gives.goal ? [] : endsOfOwnPath(program, notations[0]);
  const all = notations.flatMap((notation) =>
    hypothesesOf(withPinnedEnds(program, notation), guesses, program.choices.border)
  );
  const alternatives = all.map(({ terms }) => terms);
  const isOffered = settled && alternatives.some((terms) => agrees(terms, settled));
  const choices = isOffered ? settled : usableChoices(program.choices, alternatives);
  // The widest first, and among those in the order of their notations.
  const hypotheses = all.filter(({ terms }) => agrees(terms, choices)).sort((a, b) =>
    b.freedom - a.freedom
  );
  let best: Reading | undefined;
  let blind: Reading | undefined;
  const refused = new Set<Notation["request"]>();
  const fixesOnlyUnheard = ({ frame }: Hypothesis): boolean =>
    `${frame.size}` === `${best!.frame.size}` &&
    ENDS.every((end) => !frame[end] || best!.frame[end] || !hears(program, best!, end));
  for (const hypothesis of hypotheses) {
    if (program.spent > budget) break;
    // A narrower reading may replace a wider one only where what failed was never meant to vary.
    const isNarrower = best !== undefined && hypothesis.freedom < best.freedom;
    const isFairer = isNarrower && best!.notation === hypothesis.notation && !crossesAll(best!) &&
      (hypothesis.notation.mayBeStale || fixesOnlyUnheard(hypothesis) ||
        hypothesis.freedom === best!.freedom - 1 && typeof hypothesis.frame.size === "object" &&
          statesSize(program, hypothesis, best!.observed[0].maze));
    if (isNarrower && !isFairer || refused.has(hypothesis.notation.request)) continue;
    const observed = observe(program, hypothesis, false, version);
    if (!observed && isRefused(program, hypothesis, version)) {
      refused.add(hypothesis.notation.request);
    }
    const open = !blind && !version && observed && mayBeWallBlind(program, hypothesis.notation) &&
      fitWallBlind(observed);
    if (open) blind = { ...hypothesis, fit: open, observed, alternatives, isWallBlind: true };
    const fit = observed && fitMoves(program, hypothesis, observed);
    if (!fit || !isBorneOut(program, hypothesis, fit, observed)) continue;
    const score = scoreOf(fit, observed);
    // A yes or no that is right must not stand in for a path that is wrong.
    const isAsFull = !best?.fit.checked[0].isDeclared ||
      richnessOf(fit.checked[0]) >= richnessOf(best.fit.checked[0]);
    const isBetter = !best ||
      isAsFull && (isFairer ? score === 1 : meritOf({ fit, observed }) > meritOf(best));
    if (isBetter) best = { ...hypothesis, fit, observed, alternatives };
    const hasRaised = observed.some(({ outcome }) =>
      outcome.end === "raised" && !outcome.error!.isDeliberate
    );
    if (score === 1 || fit.checked[0].isSound && !hasRaised) break;
    if (isBetter && fit.checked[0].lacksOneMove) break;
  }
  return best?.fit.checked[0].isSound ? best : blind ?? best;
}
