/** Learns a program's own terms: which hypothesis, and which form of answer, its runs bear out. */
import { parseGrid } from "../../maze/grid.ts";
import type { Cell, Maze } from "../../maze/maze.ts";
import type { Request } from "../harness.ts";
import type { Choices } from "../job.ts";
import { parametersOf } from "../judge/driver.ts";
import { isEndless } from "../judge/endless.ts";
import type { Program } from "../judge/program.ts";
import { agrees, usableChoices } from "../judge/terms.ts";
import { fitParts } from "./answer/fit.ts";
import { isFlawless, richnessOf, withOneWay } from "./answer/fit_part.ts";
import { partsOf } from "./answer/parts.ts";
import { room } from "./cases.ts";
import { isBorneOut, isExplained, meritOf, type Reading, scoreOf } from "./evidence.ts";
import { fitMoves } from "./moves.ts";
import {
  copesWithSizes,
  ENDS,
  followsEnd,
  mayFixSize,
  mayNarrow,
  withPinnedEnds,
  withWrittenGoal,
} from "./narrowing.ts";
import { readsSize } from "./notation/by_input.ts";
import { MAZE, namesAlgorithm } from "./notation/names.ts";
import { hypothesesOf, type Hypothesis, type Notation } from "./notation/notation.ts";
import { ignoresEdges, readsCells, seeksEdge } from "./notation/signs.ts";
import { isRefused, observe, PROBE_WORK } from "./probing.ts";
import { fitWallBlind } from "./wall_blind.ts";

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

/** A search that is called just as a readable one is, and answers in kind, is held to the same terms. */
export function readAlike(program: Program, model: Reading, entry: string): Reading | undefined {
  const { notation } = model;
  const [theirs, own] = [notation.entry, entry].map((name) => ({
    names: name.split("."),
    taken: `${parametersOf(program, name).map((each) => each.name)}`,
  }));
  if (theirs.taken !== own.taken || theirs.names.length !== own.names.length) return;
  const usesMaze = (name: string): boolean => readsCells(program.reachOf(name));
  if (usesMaze(notation.entry) && !usesMaze(entry) && !MAZE.test(own.taken)) return;
  // A method's class is named where its object is made.
  const named = new RegExp(`(?:\\b|(?=__))(${theirs.names.join("|")})(?=[(.),])`, "g");
  const request = (maze: Maze): Request => {
    const { driver, ...rest } = notation.request(maze);
    const renamed = driver?.replace(named, (name) => own.names[theirs.names.indexOf(name)]);
    return { ...rest, entry, driver: renamed };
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
  // With no answer to compare, only its name says that it is a search.
  const neverEnds = namesAlgorithm(entry) &&
    withOneWay(observed).every(({ outcome }) => isEndless(outcome));
  const part = neverEnds ? { ...model.fit.checked[0], right: [], isSound: false } : main;
  return part &&
    {
      ...hypothesis,
      observed,
      unedited: undefined,
      fit: { ...model.fit, checked: [{ ...part, form }], others: [] },
    };
}

/** For each of some notations of one function, the frames that it might have. */
export function hypothesesAbout(program: Program, notations: Notation[]): Hypothesis[][] {
  const guesses = notations[0].gives.goal ? [] : endsOfOwnPath(program, notations[0]);
  const code = program.reachOf(notations[0].entry);
  const known = {
    border: program.choices.border,
    isSizeRead: readsSize(program),
    seeksEdge: seeksEdge(code),
    ignoresEdges: ignoresEdges(code),
  };
  return notations.map((notation) => {
    const pinned = withPinnedEnds(program, notation);
    return hypothesesOf(
      known.isSizeRead ? pinned : withWrittenGoal(program, pinned),
      guesses,
      known,
    );
  });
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
  const all = hypothesesAbout(program, notations).flat();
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
  const ofAnySize = new Set<Notation>();
  for (const hypothesis of hypotheses) {
    if (program.spent > budget) break;
    if (typeof hypothesis.frame.size === "object" && ofAnySize.has(hypothesis.notation)) continue;
    if (!mayFixSize(program, hypothesis)) continue;
    const isNarrower = best !== undefined && hypothesis.freedom < best.freedom;
    const isFairer = isNarrower && mayNarrow(program, best!, hypothesis);
    if (isNarrower && !isFairer || refused.has(hypothesis.notation.request)) continue;
    const observed = observe(program, hypothesis, false, version);
    if (!observed && !version && isRefused(program, hypothesis)) {
      refused.add(hypothesis.notation.request);
    }
    const fit = observed && fitMoves(program, hypothesis, observed);
    if (observed && !fit && copesWithSizes(observed)) ofAnySize.add(hypothesis.notation);
    const open = observed && !blind && !version && !fit?.checked[0].isSound &&
      fitWallBlind(program, hypothesis, observed);
    if (open) blind = { ...hypothesis, fit: open, observed, alternatives, isWallBlind: true };
    if (!fit || !isBorneOut(program, hypothesis, fit, observed)) continue;
    const score = scoreOf(fit, observed);
    // A yes or no that is right must not stand in for a path that is wrong.
    const isAsFull = !best?.fit.checked[0].isDeclared ||
      richnessOf(fit.checked[0]) >= richnessOf(best.fit.checked[0]);
    const isBetter = !best ||
      isAsFull &&
        (isFairer
          ? isFlawless(fit.checked[0], observed) || Boolean(fit.checked[0].fallsShort)
          : meritOf({ fit, observed }) > meritOf(best));
    if (isBetter) best = { ...hypothesis, fit, observed, alternatives };
    const hasRaised = observed.some(({ outcome }) =>
      outcome.end === "raised" && !outcome.error!.isDeliberate
    );
    if (score === 1 || fit.checked[0].isSound && !hasRaised) break;
    if (isBetter && !fit.checked[0].isSound && isExplained(best!)) break;
  }
  // Walking through a symbol that is not its wall is no fault of a search that heeds another.
  const heedsWalls = best && (best.fit.checked[0].isSound ||
    blind?.terms.wall !== best.terms.wall &&
      best.fit.checked[0].right.some(({ kind }) => kind === "tree"));
  if (!best || !heedsWalls) return blind ?? best;
  const { notation, frame } = best;
  const [freer] = ENDS.flatMap((end) =>
    hypotheses.filter((each) =>
      each.notation === notation &&
      JSON.stringify(each.frame) === JSON.stringify({ ...frame, [end]: undefined }) &&
      followsEnd(program, best, end)
    )
  );
  return { ...best, ...freer };
}
