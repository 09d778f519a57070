/** Runs a program on the probes, under one hypothesis. */
import type { Program } from "../judge/program.ts";
import { isPromising } from "./answer/fit.ts";
import type { Observation } from "./answer/fit_part.ts";
import { labelsOf } from "./answer/labels.ts";
import { partsOf } from "./answer/parts.ts";
import { probesFor } from "./cases.ts";
import { type Hypothesis, requestFor } from "./notation/notation.ts";
import { fitOpenRooms, mayBeWallBlind } from "./wall_blind.ts";

export const PROBE_WORK = 15_000;
const WORK_PER_CELL = 20;
const WINDOWS = /tkinter|pygame|turtle|curses|matplotlib|pyglet|arcade/i;
/** A hypothesis that has shown nothing after so many probes is dropped. */
const FIRST_PROBES = 4;
const MOST_OVERRUNS = 3;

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
      !(mayBeWallBlind(program, notation) && fitOpenRooms(notation, observed));
    if (isHopeless || leadsNowhere) return;
  }
  return observed;
}

/** Whether a call that was made up cannot be made at all, so that no other frame would help. */
export function isRefused(
  program: Program,
  { notation, frame }: Hypothesis,
  version?: string,
): boolean {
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
