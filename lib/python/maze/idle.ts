/** A script or a menu may hold several searches and run only one, which must not speak for the rest. */
import { ownName } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import type { Reading } from "./evidence.ts";
import { bareCode, namesAlgorithm } from "./notation/names.ts";

/** Enough for several searches of the smallest probe. */
const MOST_STEPS = 2000;

/** The searches, nested ones too, that lie within what was read and never run there. */
export function idleSearches(program: Program, readings: Reading[]): string[] {
  const code = bareCode(readings.map(({ notation }) => program.reachOf(notation.entry)).join("\n"));
  const held = new Set(code.match(/(?<=\bdef )\w+/g)?.filter(namesAlgorithm));
  const inner = [...held].filter((name) =>
    !readings.some(({ notation }) => ownName(notation.entry) === name)
  );
  if (held.size < 2 || inner.length === 0) return [];
  const runs = readings.map(({ notation, observed: [{ maze }] }) =>
    program.record({ ...notation.request(maze), isFresh: true }, { steps: MOST_STEPS })
  );
  if (runs.some((steps) => steps.length >= MOST_STEPS)) return [];
  const entered = new Set(runs.flat().map(({ name }) => name));
  return inner.filter((name) => !entered.has(name)).map((name) =>
    program.survey.functions.find((each) => ownName(each.name) === name)?.name ?? name
  );
}
