/** Minimax on a small tree of numbers: it is run again and again with others at the leaves. */
import { seededRandom } from "../../../random.ts";
import type { Outcome } from "../../harness.ts";
import type { Check, Mark } from "../../judge/check.ts";
import type { Program } from "../../judge/program.ts";
import { termsOf } from "../../judge/terms.ts";
import type { Note } from "../../report.ts";
import { numbersIn, unreadParts } from "../parts.ts";
import { mendedVersions, repairsFor, unmixedVersions } from "../repairs.ts";
import { mayBeVariant } from "../variants.ts";
import {
  type Example,
  heightSearched,
  madeUpExamples,
  observedIn,
  PROBE_WORK,
} from "./examples.ts";
import { heightOf, isEven, placesIn, type Shape, valueOf, writeShape } from "./shapes.ts";

const PROBES = 16;
const CASES = 120;
const SURE_SHARE = 0.8;
const TELLING_HEIGHT = 3;
const MOST_TINY_LEAVES = 100;
/** Chance nodes, and players who do not take turns, make other values right. */
const OTHER_RULES = /expect|chance|probab|agent/i;

/** A program that names one of these may be meant for any numbers, and with the second it is. */
const INFINITY = /\binf(inity)?\b|maxsize|-\d{3}|= *\d{3,} *(#|$)/im;
const NO_FLOOR = /-(\w+\.|float\(.)?(inf|maxsize|\d{3})/i;
/** A best value that starts as None has no floor either, and is easily mistaken for 0. */
const STARTS_UNSET = /\b(?:(\w+) (?:is|==) None|not (\w+)) or \w+ *[<>]=? *(?:\1\2)\b/;
/** Without -1, which often marks a node that has no number. */
const BELOW_ZERO = [-2, -3, -4, -5, -6, -7, -8, -9];

const MOVE = /move|action|choice|^child$|best_?(child|branch|path)/i;

interface Reading {
  shape: Shape[];
  isMax: boolean;
  /** Where the answer has the value. Negamax gives that of a minimising root with its sign changed. */
  score?: { key: string; sign: number };
  move?: string;
}

interface Rated extends Reading {
  example: Example;
  /** The share of the probes that it gets right. */
  share: number;
}

const numbersOf = (tried: string): number[] => tried.split(",").map(Number);

/** Under each key that shows one, the child of the root: named, or by its place from 0 or from 1. */
function movesIn(outcome: Outcome): Map<string, number | null> {
  const placed = [...numbersIn(outcome.value)].flatMap(([key, number]) =>
    [[`${key} from 0`, number], [`${key} from 1`, number - 1]] as const
  );
  return new Map([...Object.entries(observedIn(outcome).chosen ?? {}), ...placed]);
}

function bestChildren({ shape, isMax }: Reading, numbers: number[]): number[] {
  return [...shape.keys()].filter((at) =>
    valueOf(shape[at], numbers, !isMax) === valueOf(shape, numbers, isMax)
  );
}

function markOf(reading: Reading, numbers: number[], outcome: Outcome): Mark {
  const { shape, isMax, score, move } = reading;
  if (
    score && numbersIn(outcome.value).get(score.key) !== score.sign * valueOf(shape, numbers, isMax)
  ) return { fault: "wrongValue" };
  return !move || bestChildren(reading, numbers).includes(movesIn(outcome).get(move)!)
    ? {}
    : { fault: "poorMove" };
}

/** Cases keep to the example's own numbers and to `others`, since a program may rely on their range. */
function casesFor({ numbers }: Example, shape: Shape, others: number[] = []): string[] {
  const places = new Set(placesIn(shape));
  const pool = [...new Set([...[...places].map((at) => numbers[at]), ...others])];
  const random = seededRandom(1);
  const draw = (): string =>
    numbers.map((own, at) => places.has(at) ? pool[random(pool.length)] : own).join();
  return [...new Set(Array.from({ length: CASES }, draw))];
}

function readingsOf(
  example: Example,
  shape: Shape[],
  roots: boolean[],
  labels: Record<string, string>,
  run: (numbers: number[]) => Outcome,
): Rated[] {
  const places = placesIn(shape);
  const own = places.map((at) => example.numbers[at]);
  const ends = [Math.min(...own), Math.max(...own)];
  // Whatever a minimax gets wrong, with the same number at every leaf it returns that number.
  const level = ends.map((leaf) =>
    run(example.numbers.map((number, at) => places.includes(at) ? leaf : number))
  );
  if (
    ends[0] === ends[1] ||
    level.some(({ end, value = null }) => end !== "returned" || value === null)
  ) return [];
  const [score] = [1, -1].flatMap((sign) =>
    [...numbersIn(level[0].value).keys()].map((key) => ({ key, sign }))
      .filter(({ key }) =>
        level.every(({ value }, at) => numbersIn(value).get(key) === sign * ends[at])
      )
  );
  const probes = casesFor(example, shape).slice(0, PROBES).map(numbersOf).map((numbers) =>
    [numbers, run(numbers)] as const
  );
  const shareOf = (reading: Reading): number =>
    probes.filter(([numbers, outcome]) =>
      outcome.end === "returned" && !markOf(reading, numbers, outcome).fault
    ).length / probes.length;
  const keys = [...new Set(probes.flatMap(([, outcome]) => [...movesIn(outcome).keys()]))]
    .filter((key) => !key.startsWith(`${score?.key} `));
  const namedBy = (key: string): unknown[] =>
    probes.map(([, outcome]) => movesIn(outcome).get(key));
  // A part that is called a move, and always names a child, is one even if it is often the wrong one.
  const isMeant = (key: string): boolean =>
    MOVE.test(labels[key.match(/\.(\w+)/)?.[1] ?? ""] ?? "") &&
    namedBy(key).every((at) => (at as number) in shape);
  return roots.filter((isMax) => !isMax || score?.sign !== -1).flatMap((isMax) => {
    const rate = (move: string): number => shareOf({ shape, isMax, move });
    const [move] = keys.filter((key) =>
      isMeant(key) || rate(key) >= SURE_SHARE && new Set(namedBy(key)).size > 1
    ).sort((a, b) => rate(b) - rate(a));
    const reading = { shape, isMax, score, move };
    return score || move ? [{ ...reading, example, share: shareOf(reading) }] : [];
  });
}

function checkOf(program: Program, entry: string, reading: Rated, isSure: boolean): Check {
  const { example, shape, isMax, score, move } = reading;
  const places = placesIn(shape);
  const lowest = Math.min(...places.map((at) => example.numbers[at]));
  const answer = score && move ? "leavesBranch" : score ? "leaves" : "branch";
  const uncheckedParts = unreadParts(program.definition(entry)!, [score?.key, move?.split(" ")[0]]);
  const notes: Note[] = places.length < example.numbers.length ? ["spareNumbers"] : [];
  const startsUnset = STARTS_UNSET.test(program.source);
  const others = startsUnset ? [0, -2, -5] : INFINITY.test(program.source) ? BELOW_ZERO : [];
  return {
    entry,
    terms: termsOf({
      entry,
      answer: `returned ${answer}`,
      score: isMax ? "maxRoot" : "minRoot",
      ...example.hasStandIn && { objects: "nodes" },
    }, [{ score: "maxRoot" }, { score: "minRoot" }]),
    isAssumed: true,
    cases: [
      ...casesFor(example, shape),
      ...others.length > 0 ? casesFor(example, shape, others).slice(0, CASES / 2) : [],
    ],
    own: example.numbers.join(),
    request: (tried) => example.request(numbersOf(tried)),
    mark: (tried, outcome) =>
      outcome.end === "returned" ? markOf(reading, numbersOf(tried), outcome) : undefined,
    example(tried, outcome) {
      const numbers = numbersOf(tried);
      const value = (score?.sign ?? 1) * valueOf(shape, numbers, isMax);
      return {
        input: example.text(numbers, outcome) || writeShape(shape, numbers),
        expected: move
          ? { value, branches: bestChildren(reading, numbers).map((at) => at + 1) }
          : `${value}`,
        actual: outcome?.shown,
        tree: `${isMax ? "" : "min"}${writeShape(shape, numbers).replaceAll(" ", "")}`,
      };
    },
    isTiny: () => places.length <= MOST_TINY_LEAVES,
    edits(tried) {
      const numbers = numbersOf(tried);
      return places.filter((at) => numbers[at] !== lowest).map((at) =>
        numbers.with(at, lowest).join()
      );
    },
    repairs: repairsFor(program, entry),
    seeksMixUps: true,
    question() {
      if (!isMax && example.seemsMax && !program.choices.score) {
        return { reason: "whichRoot", answers: [{ score: "maxRoot" }, { score: "minRoot" }] };
      }
      // A few spare numbers are often left in a list, but not most of them.
      const isPartial = example.isFlat && 2 * places.length < example.numbers.length &&
        !program.choices.entry;
      return isPartial ? { reason: "partOnly", answers: [{ entry }], notes } : undefined;
    },
    review: () => ({ uncheckedParts, notes }),
    doubt(failure, mistake) {
      const mayBeOutside = !startsUnset && !NO_FLOOR.test(program.source) &&
        numbersOf(failure.case).some((number) => !example.numbers.includes(number));
      const mayBeMeant = program.choices.score === undefined &&
        (mayBeOutside || failure.fault && mayBeVariant(program, entry));
      return (mistake || isSure) && !mayBeMeant ? undefined : "otherRules";
    },
  };
}

/** Each reading in turn, so that a caller may stop at the first exact one. */
function* readings(
  program: Program,
  entry: string,
  examples: Example[],
  version?: string,
): Iterable<Rated> {
  const chosen = ["minRoot", "maxRoot"].indexOf(program.choices.score!);
  for (const example of examples) {
    const outcomes = new Map<string, Outcome>();
    const run = (numbers: number[]): Outcome => {
      if (!outcomes.has(`${numbers}`)) {
        outcomes.set(`${numbers}`, program.run(example.request(numbers), PROBE_WORK, version));
      }
      return outcomes.get(`${numbers}`)!;
    };
    const stated = chosen < 0 ? example.isMax : chosen > 0;
    for (const shape of example.shapes) {
      yield* readingsOf(
        example,
        shape,
        stated === undefined ? [true, false] : [stated],
        program.definition(entry)!.returns,
        run,
      );
    }
  }
}

function mendedReading(program: Program, entry: string, examples: Example[]): Rated | undefined {
  for (const versionsOf of [mendedVersions, unmixedVersions]) {
    for (const version of versionsOf(program, entry)) {
      for (const reading of readings(program, entry, examples, version)) {
        if (reading.share === 1) return reading;
      }
    }
  }
}

/** On two levels some slips never show, such as a minimiser that keeps the turn. */
function deeperFlaw(program: Program, entry: string, example: Example): Rated | undefined {
  const madeUp = madeUpExamples(program, entry).filter(({ shapes }) =>
    heightOf(shapes[0]) === TELLING_HEIGHT
  );
  for (const examplesOf of [() => madeUp, () => !example.isFlat && example.deeper?.() || []]) {
    const deeper = examplesOf();
    const read = [...readings(program, entry, deeper)];
    if (read.some(({ share }) => share === 1)) return;
    if (read.length > 0) {
      return mendedReading(program, entry, deeper) ??
        read.find((each) =>
          each.example.isMax !== undefined &&
          heightSearched(program, entry, each.example) === heightOf(each.shape)
        );
    }
  }
}

export function readLeaves(
  program: Program,
  entry: string,
  examples: Example[],
): Check | undefined {
  if (
    examples.length === 0 ||
    OTHER_RULES.test(program.reachOf(entry).replace(/#.*|"""[^]*?"""/g, ""))
  ) return;
  const flawed: Rated[] = [];
  for (const reading of readings(program, entry, examples)) {
    if (reading.share === 1) {
      const isShallow = heightOf(reading.shape) < TELLING_HEIGHT;
      return checkOf(
        program,
        entry,
        isShallow && deeperFlaw(program, entry, reading.example) || reading,
        true,
      );
    }
    if (!reading.example.isFlat || isEven(reading.shape)) flawed.push(reading);
  }
  const mended = mendedReading(program, entry, examples);
  if (mended) return checkOf(program, entry, mended, true);
  // A search that stops short of the leaves may do so on purpose, where it finds numbers there.
  const [whole] = flawed.filter(({ example, shape }) =>
    !example.isFlat && example.shapes.length === 1 ||
    heightSearched(program, entry, example) === heightOf(shape)
  ).sort((a, b) => b.share - a.share);
  // A function that finds the largest and the smallest of a list has such a name too, but no players.
  const hasPlayers = whole?.example.isMax !== undefined || whole?.example.hasFlag;
  // Numbers that never come back as the value may be no leaves at all, but moves.
  const isSure = hasPlayers && whole.score !== undefined || program.choices.score !== undefined;
  return flawed[0] &&
    checkOf(program, entry, whole ?? flawed[0], isSure);
}
