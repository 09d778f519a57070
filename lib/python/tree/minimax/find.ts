/** Looks first for a calling under which a search is right, then for its likeliest flawed one, and then for one that an edit makes right. */
import type { Moves } from "../../../game/rules.ts";
import type { Outcome } from "../../harness.ts";
import type { Program } from "../../judge/program.ts";
import { numbersIn } from "../parts.ts";
import { bestCells, resultFor } from "../positions.ts";
import { mendedVersions, unmixedVersions } from "../repairs.ts";
import { cellsIn } from "./answers.ts";
import type { Calling } from "./calls.ts";
import { probes } from "./probes.ts";
import { partsRead, type Reading, readingOf } from "./reading.ts";

const PROBE_WORK = 10_000;
const WORK_FOR_RIGHT = 300_000;
const WORK_FOR_FLAWED = 100_000;
/** Among readings that are all flawed, a less likely one can do this much better by chance. */
const MARGIN = 0.1;
const MOST_MENDED = 6;
const MOST_UNMIXED = 2;
const SCREENED_MOVES = 4;

type Run = (moves: Moves) => Outcome;

const isOn = (side: number) => (moves: Moves): boolean => moves.length % 2 === side;

/** Whether some number in the answers puts a draw between a win and a loss. */
function ordersResults(run: Run, positions: Moves[]): boolean {
  const answers = [0, 1, -1].flatMap((result) =>
    positions.find((moves) => resultFor(moves) === result) ?? []
  );
  return [...numbersIn(run(answers[0]).value)].some(([key, draw]) => {
    const signs = answers.slice(1).map((moves) =>
      Math.sign(numbersIn(run(moves).value).get(key)! - draw) * resultFor(moves)
    );
    return Math.abs(draw) < 1e8 && signs.every((sign) => sign === signs[0] && Math.abs(sign) === 1);
  });
}

/** Whether some part of the answers is the one right move, time after time. */
function findsMoves(run: Run, side: number, { style }: Calling): boolean {
  const sharp = probes().sharp.filter(isOn(side)).slice(0, SCREENED_MOVES);
  const cells = (moves: Moves): ReturnType<typeof cellsIn> => cellsIn(run(moves), moves, style);
  return [...cells(sharp[0]).keys()].some((key) =>
    sharp.every((moves) => cells(moves).get(key) === bestCells(moves)[0])
  );
}

/** A few small positions rule out nearly every wrong calling. */
function mayBeRight(calling: Calling, run: Run): boolean {
  const hasValue = [1, 0][calling.valuesBoth ? "every" : "some"]((side) =>
    ordersResults(run, probes().forced.filter(isOn(side)))
  );
  return hasValue || (calling.sides ?? [1, 0]).some((side) => findsMoves(run, side, calling));
}

function runnerOf(program: Program, calling: Calling, version?: string): Run {
  const outcomes = new Map<Moves, Outcome>();
  return (moves) => {
    if (!outcomes.has(moves)) {
      outcomes.set(moves, program.run(calling.request(moves), PROBE_WORK, version));
    }
    return outcomes.get(moves)!;
  };
}

function merit({ score, share }: Reading): number {
  return share + (score ? score.isSure ? 0.5 : 0.3 : 0);
}

interface Tried {
  calling: Calling;
  run: Run;
  /** Absent if the first few positions showed that it cannot be right. */
  reading?: Reading;
}

/** Right moves must not excuse a number beside them that is a wrong value. */
function isWhole({ reading, run }: Tried): boolean {
  if (reading?.share !== 1) return false;
  const numbers = [...numbersIn(run(probes().forced[0]).value).keys()];
  return reading.score !== undefined || !reading.calling.valuesBoth ||
    numbers.every((key) => partsRead(reading).some((part) => key.startsWith(part)));
}

/** `isInReach` leaves out positions that the search need not get right. */
export function findReading(
  program: Program,
  entry: string,
  callings: Iterable<Calling>,
  isInReach: (moves: Moves) => boolean,
  mayBeMixedUp: boolean,
): Reading | undefined {
  const attempt = (calling: Calling, version?: string): Tried => {
    const run = runnerOf(program, calling, version);
    return {
      calling,
      run,
      reading: mayBeRight(calling, run) ? readingOf(calling, run, isInReach) : undefined,
    };
  };
  const within = (work: number): () => boolean => {
    const budget = program.spent + work;
    return () => program.spent < budget;
  };

  const tried: Tried[] = [];
  let hasTime = within(WORK_FOR_RIGHT);
  for (const calling of callings) {
    const each = attempt(calling);
    if (isWhole(each)) return each.reading;
    if (each.run(probes().forced[0]).lack?.name || !hasTime()) break;
    tried.push(each);
  }

  const isHurried = !hasTime();
  hasTime = within(WORK_FOR_FLAWED);
  const promising = tried.filter(({ reading, run }) =>
    reading || hasTime() && ordersResults(run, probes().ended)
  );
  const ranked = [...new Set([...promising, ...tried])];
  hasTime = within(WORK_FOR_FLAWED);
  let found: Reading | undefined;
  for (const each of ranked) {
    const isWorthIt = hasTime() && !found?.score?.isSure &&
      each.run(probes().forced[0]).end === "returned";
    const reading = each.reading ??
      (isWorthIt ? readingOf(each.calling, each.run, isInReach) : undefined);
    if (reading && (!found || merit(reading) > merit(found) + MARGIN)) found = reading;
  }
  if (found?.score?.isSure || ranked.length === 0) return found;

  const likeliest = new Set([...promising.slice(0, MOST_MENDED), ...tried.slice(0, MOST_MENDED)]);
  const firstMended = (versions: Iterable<string>, among: Tried[]): Reading | undefined => {
    for (const version of versions) {
      for (const { calling } of among) {
        const mended = attempt(calling, version);
        // Two slips can make a right player for the other side.
        const { side = calling.maker } = mended.reading?.move ?? {};
        if (isWhole(mended) && (calling.sides || side === (calling.maker ?? side))) {
          return { ...mended.reading!, isMended: true };
        }
      }
    }
  };
  const fewest = new Set([
    ...ranked.filter(({ calling }) => calling === found?.calling),
    ...ranked,
  ]);
  return firstMended(mendedVersions(program, entry, ranked[0].calling.style), [...likeliest]) ??
    tried.find(({ reading }) => reading?.share === 1)?.reading ??
    firstMended(
      mayBeMixedUp ? unmixedVersions(program, entry) : [],
      [...fewest].slice(0, MOST_UNMIXED),
    ) ??
    (found && { ...found, isHurried });
}
