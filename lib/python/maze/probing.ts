/** Runs a program on the probes, under one hypothesis. */
import type { Outcome } from "../harness.ts";
import type { Program } from "../judge/program.ts";
import { countWays } from "./answer/established.ts";
import { fitParts, isPromising } from "./answer/fit.ts";
import { type Fitted, isFlawless } from "./answer/fit_part.ts";
import { labelsOf } from "./answer/labels.ts";
import type { Observation } from "./answer/observation.ts";
import { partsOf } from "./answer/parts.ts";
import { type Probe, probesFor } from "./cases.ts";
import { type Hypothesis, type Notation, requestFor } from "./notation/notation.ts";
import { MOVE_SETS, type MoveSet } from "./rules.ts";
import { fitOpenRooms, mayBeWallBlind } from "./wall_blind.ts";

export const PROBE_WORK = 15_000;
const WORK_PER_CELL = 20;
const WINDOWS = /tkinter|pygame|turtle|curses|matplotlib|pyglet|arcade/i;
/** A hypothesis that has shown nothing after so many probes is dropped. */
const FIRST_PROBES = 4;
const MOST_OVERRUNS = 3;

type Prober = (probe: Probe, foregone?: Outcome) => Observation;

export function hasWindow({ survey }: Program): boolean {
  return survey.absent.some((name) => WINDOWS.test(name));
}

/** A search that shows its path in a window, and returns none, has it only in its variables. */
function onlyDraws(program: Program, entry: string): boolean {
  const returns = program.definition(entry)?.returns;
  return returns !== undefined && Object.keys(returns).length === 0 && hasWindow(program);
}

export function proberOf(
  program: Program,
  notation: Notation,
  version?: string,
  work: number = PROBE_WORK,
): Prober {
  const labels = labelsOf(program, notation.entry);
  const keepsLocals = onlyDraws(program, notation.entry);
  const seen = new Map<Probe, Observation>();
  return (probe, foregone) => {
    if (seen.has(probe)) return seen.get(probe)!;
    const outcome = foregone ?? program.run(
      { ...requestFor(notation, probe.maze, true), isFresh: true, keepsLocals },
      work + WORK_PER_CELL * probe.maze.walls.length,
      version,
    );
    const parts = partsOf(outcome, probe.maze, labels);
    return seen.set(probe, { ...probe, outcome, parts }).get(probe)!;
  };
}

/** A few probes of each kind, which mostly settle whether a search has any fault. */
export function tellingProbes({ frame }: Hypothesis): Probe[] {
  const [near, blocked, trees] = ["near", "blocked", "tree"].map((wanted) =>
    probesFor(frame).filter(({ kind }) => kind === wanted)
  );
  return [near.at(-1), blocked[0], ...trees.slice(0, 2), trees.at(-1)].flatMap((probe) =>
    probe ?? []
  );
}

/** A repair counts only if it leaves no fault in some part of the answer that `isWanted`. */
export function mayBeMended(
  run: Prober,
  hypothesis: Hypothesis,
  isWanted: (part: Fitted) => boolean = () => true,
): boolean {
  const observed: Observation[] = [];
  const isRightSoFar = (moves: MoveSet): boolean =>
    fitParts(observed, moves).some((part) =>
      isWanted(part) && isFlawless(part, observed) && countWays(part, moves)[0] > 0
    );
  return tellingProbes(hypothesis).every((probe) => {
    observed.push(run(probe));
    return observed.length === 1
      ? observed[0].outcome.end === "returned"
      : (Object.keys(MOVE_SETS) as MoveSet[]).some(isRightSoFar);
  });
}

/** Runs the probes. Unless `isSure`, it gives up early on a hypothesis that leads nowhere. */
export function observe(
  program: Program,
  hypothesis: Hypothesis,
  isSure?: boolean,
  version?: string,
): Observation[] | undefined {
  const { notation, frame } = hypothesis;
  const run = proberOf(program, notation, version);
  if (version && !mayBeMended(run, hypothesis)) return;
  const observed: Observation[] = [];
  for (const probe of probesFor(frame)) {
    // Runs that do not end are the dearest, and after a few the rest of their kind are foregone.
    const alike = observed.filter(({ kind }) => kind === probe.kind);
    const isForegone = alike.length >= MOST_OVERRUNS &&
      alike.every(({ outcome }) => outcome.end === "overrun");
    observed.push(run(probe, isForegone ? alike[0].outcome : undefined));
    if (isSure) continue;
    const isHopeless = observed.length === 2 &&
      observed.every((each) =>
        each.outcome.end !== "returned" && !each.outcome.error?.isDeliberate &&
        each.outcome.error?.type !== "IndexError"
      );
    const leadsNowhere = observed.length === FIRST_PROBES && !isPromising(observed) &&
      !(mayBeWallBlind(program, notation) && fitOpenRooms(notation, observed));
    if (isHopeless || leadsNowhere) return;
  }
  return observed;
}

/** Whether a call that was made up cannot be made at all, so that no other frame would help. */
export function isRefused(program: Program, { notation, frame }: Hypothesis): boolean {
  const [probe] = probesFor(frame);
  if (!notation.isMadeUp || !probe) return false;
  const { lack, error } = program.run(
    { ...notation.request(probe.maze), isFresh: true },
    PROBE_WORK / 10,
  );
  return lack !== undefined ||
    /^(Attribute|Name)Error$/.test(error?.type ?? "") && !/NoneType/.test(error!.message);
}
