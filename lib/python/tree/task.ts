import {
  boardOf,
  childrenOf,
  MAX_DEPTH,
  type Moves,
  playerAt,
  winningLines,
} from "../../game/rules.ts";
import { nodesPerDepth } from "../../game/table.ts";
import { seededRandom } from "../../random.ts";
import type { Value } from "../harness.ts";
import type { Task } from "../judge/task.ts";
import type { Fault } from "../report.ts";
import { diagnoseCounts } from "./diagnose.ts";

const SEED = 1;
const PLAIN_POSITION = "401287";
/** By depth, how many positions are sampled. Nearer the root, one costs as much as all the rest. */
const SAMPLES_AT = [0, 0, 0, 1, 4, 10, 16, 12, 8, 8];

/** The board is a list, unless the function only works on another form. */
const BOARD_FORMS = ["list", "text", "tuple", "rows"];

let listed: Moves[][] | undefined;

/** By depth, one move list for each distinct position. */
function levels(): Moves[][] {
  if (listed) return listed;
  listed = [[""]];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const children = listed[depth].flatMap(childrenOf);
    listed.push([...new Map(children.map((moves) => [boardOf(moves), moves])).values()]);
  }
  return listed;
}

/** For each player and each line, a game won on it with cells to spare, and the move before. */
function wins(): Moves[] {
  const byLine = new Map<string, Moves>();
  for (const moves of [...levels()[6], ...levels()[7]]) {
    const lines = winningLines(boardOf(moves));
    if (lines.length === 1) byLine.set(`${moves.length} ${lines}`, moves);
  }
  return [...byLine.values()].flatMap((moves) => [moves, moves.slice(0, -1)]);
}

function samplePositions(): Moves[] {
  const random = seededRandom(SEED);
  return levels().flatMap((level, depth) =>
    Array.from({ length: SAMPLES_AT[depth] }, () => level[random(level.length)])
  ).reverse();
}

/** Zeros at either end are dropped, so depth may count from the position or the empty board. */
function trimmed(counts: number[]): number[] {
  const isFilled = (count: number): boolean => count !== 0;
  return counts.slice(counts.findIndex(isFilled), counts.findLastIndex(isFilled) + 1);
}

/** A list of counts, or a dict or a list of pairs from depth to count, perhaps beside the total. */
function readCounts(value: Value = null): number[] | undefined {
  const parts = Array.isArray(value) && value.length === 2 &&
    value.filter((part) => typeof part !== "number");
  if (parts && parts.length === 1) return readCounts(parts[0]);
  const items = Array.isArray(value) ? value : typeof value === "object" && value?.entries;
  const counts = items && items.every((item) => Array.isArray(item) && item.length === 2)
    ? (items as Value[][]).toSorted(([a], [b]) => Number(a) - Number(b)).map(([, count]) => count)
    : items;
  const isCounts = Array.isArray(counts) && counts.every((count) => typeof count === "number");
  return isCounts ? trimmed(counts) : undefined;
}

function expected(moves: Moves): number[] {
  return trimmed(nodesPerDepth(moves));
}

function faultOf(moves: Moves, value: Value): Fault | undefined {
  const counts = readCounts(value);
  if (`${counts}` !== `${expected(moves)}`) return counts ? "miscounted" : "unreadable";
}

export function treeTask(): Task<Moves> {
  let boardAs = BOARD_FORMS[0];
  const traps = [PLAIN_POSITION, ...wins()];
  return {
    given: (moves) => ({ board: boardOf(moves), turn: playerAt(moves.length), boardAs }),
    expected,
    faultOf,
    calibrate(bench) {
      for (boardAs of BOARD_FORMS) {
        const { end, value } = bench.call(PLAIN_POSITION, bench.patient);
        if (end === "raised") continue;
        const { length } = readCounts(value) ?? [];
        // Code for nine cells sees no empty one among three rows, which would hide its own error.
        if (boardAs !== "rows" || length > 1) return length > 0;
      }
      boardAs = BOARD_FORMS[0];
      return false;
    },
    traps,
    samples: samplePositions(),
    large: [],
    edits: childrenOf,
    below: (moves) => levels().slice(moves.length + 1).reverse().flat(),
    diagnose(bench, { subject, end, fault, mutated }, steps) {
      if (end !== "returned" || fault === "unreadable") return;
      const calls = [subject, ...traps].map((moves) => ({ moves, ...bench.call(moves) }));
      return diagnoseCounts(
        calls.map(({ moves, value }) => [moves, readCounts(value)]),
        steps,
        Boolean(mutated || calls[1].mutated),
      );
    },
    notes: () => [],
  };
}
