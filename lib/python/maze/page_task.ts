/** The page's own task, `bfs(maze, start)`. Its terms are fixed, so only the answer's form is learned. */
import { FIRST_GRID, parseGrid } from "../../maze/grid.ts";
import { outermost, ownName, signatureOf } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import { type Fit, fitAnswer, fitParts } from "./answer/fit.ts";
import type { Observation } from "./answer/observation.ts";
import { type Reading, scoreOf } from "./evidence.ts";
import { ANY_MAZE } from "./frame.ts";
import { exampleOf } from "./notation/by_call.ts";
import { callNotation, rolesOf, type Style, stylesFor } from "./notation/call.ts";
import { SEARCH } from "./notation/names.ts";
import { requestFor } from "./notation/notation.ts";
import { observe } from "./probing.ts";

const SYMBOLS = { wall: 1, floor: 0, goal: "E" };
const TERMS = { wall: "1", ends: 'given to "E"' };
/** A symbol that only some other way of writing mazes has. */
const FOREIGN = /^([^\w\s]|[ XGOg])$/;
const OPENING_STEPS = 200;

export function takesMazeAndStart(program: Program, entry: string): boolean {
  const takes = Object.values(rolesOf(program, entry) ?? {});
  return takes.includes("maze") && takes.some((role) => role.startsWith("start"));
}

/** Whether a function is written in the task's terms, or has the skeleton's name and no others. */
export function followsTask(program: Program, entry: string): boolean {
  const { compared } = program.survey;
  const { sheet } = exampleOf(program, entry);
  const isForeign = compared.some((symbol) => FOREIGN.test(`${symbol}`)) ||
    sheet &&
      !(sheet.rows.flat().every((symbol) => [0, 1, "E"].includes(symbol as number)) &&
        sheet.rows.flat().includes("E"));
  const signature = signatureOf(program, entry);
  // An example that is all floor says nothing against the page's terms.
  const isBlank = sheet?.rows.flat().every((symbol) => symbol === SYMBOLS.floor);
  if (isBlank && entry === "bfs" && /^maze,start(,goal)?$/.test(signature)) return true;
  const given = Object.values(program.own.calls[entry] ?? {});
  const isGivenNoGrid = given.length > 0 && !entry.includes(".") &&
    !given.some((each) => each?.rowType?.match(/list|tuple|str/));
  if (isForeign || isGivenNoGrid || !takesMazeAndStart(program, entry)) return false;
  // Beside S for the start or for south, W for a wall or for west, or digits as text, E says nothing.
  const isAmongOthers = ["S", "W", "0", "1"].some((letter) => compared.includes(letter));
  if (sheet || compared.includes("E") && !isAmongOthers) return true;
  return entry === "bfs" && signature === "maze,start";
}

/** An answer that is never right is still read as what it looks like. */
function apparentFit(observed: Observation[]): Fit {
  const all = fitParts(observed, "four");
  const main = all.find(({ isDeclared, form }) => isDeclared && form.kind !== "flag") ??
    {
      form: { key: "returned", kind: "flag" as const, isLoose: true },
      label: "",
      right: [],
      isSound: false,
      isDeclared: true,
    };
  return { moves: "four", checked: [main], others: [], unchecked: [] };
}

function readEntry(program: Program, entry: string): Reading & { isEstablished: boolean } {
  const roles = rolesOf(program, entry)!;
  const takesGoal = Object.values(roles).some((role) => role.startsWith("goal"));
  const styles = stylesFor(roles, SYMBOLS).flatMap((style): Style[] =>
    takesGoal
      ? [style, { ...style, symbols: { wall: 1, floor: 0 } }, { ...style, isGoalSymbol: true }]
      : [style]
  ).filter(({ cellType }) => cellType === "tuple");
  const readings = [];
  for (const style of styles) {
    const notation = callNotation(program, { entry, roles }, style);
    const hypothesis = { notation, frame: ANY_MAZE, terms: TERMS, freedom: 0 };
    if (readings.length === 0) {
      // If the code sticks inside one operation, this is all that there will be to watch.
      const subject = parseGrid(FIRST_GRID);
      const request = { ...requestFor(notation, subject, false), isFresh: true };
      program.record(request, {
        steps: OPENING_STEPS,
        take: "own",
        subject,
        size: [subject.rows, subject.cols],
      });
    }
    const observed = observe(program, hypothesis, true)!;
    const fit = fitAnswer(observed, "four");
    readings.push({
      ...hypothesis,
      observed,
      fit: fit ?? apparentFit(observed),
      alternatives: [],
      isEstablished: Boolean(fit),
    });
    if (fit && scoreOf(fit, observed) === 1) break;
  }
  const merit = ({ fit, observed }: Reading): number =>
    scoreOf(fit, observed) +
    observed.filter(({ outcome }) => outcome.end === "returned").length / 1000;
  return readings.reduce((best, reading) => merit(reading) > merit(best) ? reading : best);
}

/** The functions to hold to the task: those that answer like a search, or else the likeliest. */
export function readPageTask(
  program: Program,
  entries: string[],
): (Reading & { isEstablished: boolean })[] {
  const readings = entries.map((entry) => ({ entry, reading: readEntry(program, entry) }));
  const working = readings.filter(({ reading }) => reading.isEstablished);
  const breaksOne = ({ entry, reading: { observed } }: typeof readings[0]): boolean =>
    SEARCH.test(ownName(entry)) && working.some((other) => program.calls(entry, other.entry)) &&
    observed.every(({ outcome }) => !outcome.printed);
  const held = readings.filter((each) =>
    working.includes(each) || each.entry === "bfs" || breaksOne(each)
  );
  return outermost(program, held.length > 0 ? held : outermost(program, readings).slice(0, 1)).map((
    { reading },
  ) => reading);
}
