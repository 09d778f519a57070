import v8 from "node:v8";
import { runInNewContext } from "node:vm";
import { ms, report, round } from "./measure.ts";

v8.setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

const MB = 2 ** 20;
const MOST = 13;
/** Less than this is the clock's noise, or one page of the heap, so a smaller cost counts as this much. */
const [LEAST_MS, LEAST_BYTES] = [0.1, MB / 4];

/** Milliseconds for `calls` runs in a row. */
async function timeOf(run: () => unknown, calls: number): Promise<number> {
  const start = performance.now();
  for (let call = 0; call < calls; call++) await run();
  return performance.now() - start;
}

/** Time for one run, and the most bytes that the heap and array buffers grow by, garbage and all. */
export async function costOf(run: () => unknown): Promise<{ time: number; bytes: number }> {
  const inUse = (): number => {
    const { used_heap_size, external_memory } = v8.getHeapStatistics();
    return used_heap_size + external_memory;
  };
  collect();
  const [before, profiler] = [inUse(), new v8.GCProfiler()];
  profiler.start();
  const time = await timeOf(run, 1);
  const after = inUse();
  const peaks = profiler.stop().statistics.map(({ beforeGC: { heapStatistics } }) =>
    heapStatistics.usedHeapSize + heapStatistics.externalMemory
  );
  return { time, bytes: Math.max(after, ...peaks) - before };
}

/** Joined text is copied into one piece by its first use, which is no part of reading it. */
export const flattened = (text: string): string => /^/.test(text) ? text : "";

/** `ONLY=JSON` picks inputs by a pattern in their name. */
export const isWanted = (name: string): boolean => RegExp(Deno.env.get("ONLY") ?? "").test(name);

export const megabytes = (bytes: number): string => `${round(bytes / MB)} MB`;

/** Spells an input at a share of its full size, 0.1 or 1. */
export type Speller = (share: number) => string;

/**
 * Reports how a reader's time and memory grow from a tenth of each input to all of it. Ten small
 * runs in a row are timed against one large, so that both pay for their garbage.
 */
export async function reportGrowth(
  what: string,
  spellers: Record<string, Speller>,
  read: (text: string) => unknown,
): Promise<void> {
  for (const [name, spell] of Object.entries(spellers)) {
    if (!isWanted(`${what} ${name}`)) continue;
    const texts = [0.1, 1].map((share) => flattened(spell(share)));
    const [small, large] = texts.map((text) => () => read(text));
    let [tenth, whole] = [await timeOf(small, 3) / 3, Infinity];
    const [little, much] = [await costOf(small), await costOf(large)];
    for (let spent = 0, rounds = 0; rounds < 2 || spent < 300; rounds++) {
      const [ten, one] = [await timeOf(small, 10), await timeOf(large, 1)];
      [tenth, whole] = [
        Math.min(rounds ? tenth : Infinity, ten / 10),
        Math.min(whole, one, much.time),
      ];
      if ((spent += ten + one) > 1500) break;
    }
    const growth = [
      whole / Math.max(tenth, LEAST_MS),
      much.bytes / Math.max(little.bytes, LEAST_BYTES),
    ];
    report({
      what: `${what} ${name}`,
      measured: `${ms(whole)}, ${megabytes(much.bytes)}`,
      baseline: `${round(growth[0])}× the time and ${round(growth[1])}× the memory of a tenth`,
      goal: { value: Math.max(...growth), unit: "×", atMost: MOST },
    });
  }
}

/** `count` pieces at full size, each made from its index. */
export function repeated(
  count: number,
  piece: (index: number) => string,
  [before, after] = ["", ""],
): Speller {
  return (share) =>
    before + Array.from({ length: Math.round(count * share) }, (_, at) => piece(at)).join("") +
    after;
}

/** Shapes that no reader expects, of about `size` characters, around or in place of `sample`. */
export function oddShapes(size: number, sample: string): Record<string, Speller> {
  const flood = (unit: string, around?: [string, string]): Speller =>
    repeated(size / unit.length, () => unit, around);
  return {
    "one long word": flood("a"),
    "one long number": flood("1"),
    "one long line of numbers": flood("1 0 "),
    "one long line of spaces": flood(" ", ["a", `b\n${sample}`]),
    "one long line of dashes": flood("-", ["a ", `\n${sample}`]),
    "one long line of quotes": flood("\"a' "),
    "one long line of escapes": flood("\\'"),
    "one long line of prose": flood("the way is long, ", ["", `\n${sample}`]),
    "much prose": flood("Please find the way (if there is one), and say why it is best.\n", [
      "",
      sample,
    ]),
    "many comments": flood("# a note on what follows, at some length\n", ["", sample]),
    "many blank lines": repeated(size / 20, () => "\n", ["a", sample]),
    "brackets that never close": flood("[("),
    "deep nesting": (share) => `${"[".repeat(size * share / 2)}1${"]".repeat(size * share / 2)}`,
    "many nests 90 deep": flood(`${"[".repeat(90)}1${"]".repeat(90)},`, ["x = [", "]"]),
    "many small blocks": repeated(size / 200, (at) => `${sample.replace(/\d+/, `${at}`)}\n\n`),
    "many small functions": repeated(
      size / 200,
      (at) => `v${at} = ${at}\ndef f${at}(x):\n    return x\n`,
      ["", sample],
    ),
  };
}
