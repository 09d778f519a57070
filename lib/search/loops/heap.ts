/** A binary heap of entries, in the order that `precedes` gives. */
export class Heap {
  /** The entry that goes first, or -1 if there is none. */
  first = -1;
  private readonly entries: number[] = [];

  constructor(private readonly order: { precedes(a: number, b: number): boolean }) {}

  push(entry: number): void {
    this.rise(entry, this.entries.length);
  }

  /** Removes the entry that goes first. */
  pop(): number {
    const { entries, order, first } = this;
    const last = entries.pop()!;
    this.first = -1;
    if (entries.length === 0) return first;
    // The empty place sinks to the bottom, near which the last entry most likely belongs.
    let hole = 0;
    for (let child = 1; child < entries.length; child = 2 * hole + 1) {
      if (child + 1 < entries.length) child += +order.precedes(entries[child + 1], entries[child]);
      entries[hole] = entries[child];
      hole = child;
    }
    this.rise(last, hole);
    return first;
  }

  private rise(entry: number, hole: number): void {
    const { entries, order } = this;
    while (hole > 0 && order.precedes(entry, entries[hole - 1 >> 1])) {
      entries[hole] = entries[hole - 1 >> 1];
      hole = hole - 1 >> 1;
    }
    entries[hole] = entry;
    this.first = entries[0];
  }
}
