/** About three times what the server holds on to; the rest of a heap this size is garbage. */
const HEAP_BYTES = 36e6;
/** Optimising the card renderer briefly takes 80 MB, and the heap then has to make room. */
const CROWDED = { rss: 150e6, heapBytes: 24e6 };
const CHECK_MS = 100;

let collect: ((options: object) => void) | undefined;

async function trim(): Promise<void> {
  const { rss, heapTotal } = Deno.memoryUsage();
  if (heapTotal < (rss > CROWDED.rss ? CROWDED.heapBytes : HEAP_BYTES)) return;
  if (!collect) {
    (await import("node:v8")).setFlagsFromString("--expose-gc");
    // Deno 2.5 ignores the flag.
    collect = (await import("node:vm")).runInNewContext("globalThis.gc ?? (() => {})");
  }
  // Only this flavour hands the young generation back.
  collect!({ type: "major", execution: "sync", flavor: "last-resort" });
}

/**
 * V8 sizes its heap to the machine, and under load keeps 100 MB of garbage on a large one. The
 * flags that would bound it cannot be set from inside `dist/`, so the server collects instead.
 */
export function keepHeapSmall(): void {
  Deno.unrefTimer(setInterval(trim, CHECK_MS));
}
