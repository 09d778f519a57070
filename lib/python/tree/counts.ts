/** The page's own task on the game tree: the nodes at each depth below a position. */
import { boardOf, type Moves, playerAt } from "../../game/rules.ts";
import { nodesPerDepth } from "../../game/table.ts";
import type { Value } from "../harness.ts";
import type { Check } from "../judge/check.ts";
import { driverOf, parametersOf } from "../judge/driver.ts";
import type { Program } from "../judge/program.ts";
import { assignments, literal } from "../literal.ts";
import { type BoardShape, writeBoard } from "./board.ts";
import { HIDDEN_WINS, onPositions, samplePositions, wins } from "./positions.ts";
import { diagnoseCounts } from "./wrong_rules.ts";

const PLAIN_POSITION = "401287";
const SAMPLES_AT = [0, 0, 0, 1, 4, 10, 16, 12, 8, 8];
const SHAPES: BoardShape[] = ["list", "text", "tuple", "rows"];
const MARKS = ["o", "x"];
const TURN = /turn|player|mover|who|mark|side|手番/i;
const DEPTH = /depth|level|ply|深さ|^d$/i;
const PROBE_WORK = 20_000;
/** Nearer the root, counting the tree under every wrong rule would take minutes. */
const DIAGNOSED_FROM = 3;

/** Zeros at either end are dropped, so depth may count from the position or the empty board. */
function trimmed(counts: number[]): number[] {
  const isFilled = (count: number): boolean => count !== 0;
  return counts.slice(counts.findIndex(isFilled), counts.findLastIndex(isFilled) + 1);
}

/** A list of counts, or a dict or a list of pairs from depth to count, perhaps beside the total. */
function readCounts(value: Value = null): number[] | undefined {
  const parts = Array.isArray(value) && value.length === 2 &&
    value.filter((part) => typeof part !== "number");
  if (parts && parts.length === 1) {
    const counts = readCounts(parts[0]);
    return value.includes(counts?.reduce((sum, count) => sum + count, 0) ?? NaN)
      ? counts
      : counts && [];
  }
  const items = Array.isArray(value) ? value : typeof value === "object" && value?.entries;
  const counts = items && items.every((item) => Array.isArray(item) && item.length === 2)
    ? (items as Value[][]).toSorted(([a], [b]) => Number(a) - Number(b)).map(([, count]) => count)
    : items;
  const isCounts = Array.isArray(counts) && counts.every((count) => typeof count === "number");
  return isCounts ? trimmed(counts) : undefined;
}

const expected = (moves: Moves): number[] => trimmed(nodesPerDepth(moves));

function checkOf(program: Program, entry: string, shape: BoardShape): Check | undefined {
  const [board, ...rest] = parametersOf(program, entry);
  const passed = rest.filter((parameter) =>
    parameter.default === null || TURN.test(parameter.name) && /^["']/.test(parameter.default)
  );
  if (!board || passed.some(({ name }) => !TURN.test(name) && !DEPTH.test(name))) return;
  const others = passed.map(({ name }) => [name, TURN.test(name) ? "_turn" : "0"]);
  const driver = driverOf(program, entry, {
    [board.name]: "_board",
    ...Object.fromEntries(others),
  });
  const written = (moves: Moves): string =>
    writeBoard(boardOf(moves), { shape, empty: "-", marks: MARKS });
  const traps = [PLAIN_POSITION, ...wins()];
  const { subject } = program.job;
  return {
    entry,
    terms: [{ name: "answer", value: "returned counts", options: [] }],
    isAssumed: false,
    cases: [...traps, ...samplePositions(SAMPLES_AT), ...HIDDEN_WINS],
    // Only a search that counts each position once gets to the last of these.
    further: () => ["40", "4", ""],
    own: typeof subject === "string" ? subject : undefined,
    ...onPositions(),
    request: (moves) => ({
      entry,
      driver,
      given: { _board: written(moves), _turn: literal(playerAt(moves.length)) },
      subject: "_board",
    }),
    mark(moves, { end, value }) {
      const counts = readCounts(value);
      if (end === "returned") {
        return `${counts}` === `${expected(moves)}`
          ? {}
          : { fault: counts ? "miscounted" : "unreadable" };
      }
    },
    example: (moves, outcome) => ({
      subject: moves,
      input: assignments([[board.name, written(moves)]]),
      expected: expected(moves),
      actual: outcome?.shown,
    }),
    watch: () => ({ marks: MARKS }),
    diagnose(tester, { case: failing, end, fault, mutated }) {
      if (end !== "returned" || fault === "unreadable" || failing.length < DIAGNOSED_FROM) return;
      const trials = [failing, ...traps].map((moves) => tester.try(moves));
      const answers = trials.map((
        trial,
      ): [Moves, number[] | undefined] => [trial.case, readCounts(trial.value)]);
      return diagnoseCounts(answers, tester.record(failing), Boolean(mutated || trials[1].mutated));
    },
  };
}

/** The board is a list, unless the function only works on another shape. */
export function readCounter(program: Program, entry: string): Check | undefined {
  const checks = SHAPES.flatMap((shape) => checkOf(program, entry, shape) ?? []);
  const counting = checks.find((check, at) => {
    const { value } = program.run({ ...check.request(PLAIN_POSITION), isFresh: true }, PROBE_WORK);
    const counts = readCounts(value) ?? [];
    // Code for nine cells sees no empty one among three rows, which would hide its own error.
    const isPlausible = counts[0] === 1 && counts.length > Number(SHAPES[at] === "rows") ||
      counts[0] === 3;
    return isPlausible &&
      (program.survey.compared.includes("-") || `${counts}` === `${expected(PLAIN_POSITION)}`);
  });
  return counting ??
    (entry === "count_nodes" && program.definition(entry)!.parameters[0]?.name === "board"
      ? checks[0]
      : undefined);
}
