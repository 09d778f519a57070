type Pair = { from: number; to: number };

/** Finds an arc by its ends, in a list that may grow. A `Map` of pairs is several times slower. */
export class PairTable {
  /** Open addressing: each slot has an arc's index plus 1, or 0. */
  #slots = new Int32Array(16);
  #entered = 0;

  constructor(readonly arcs: readonly Pair[]) {}

  /** The arc's index, or -1. */
  find(from: number, to: number): number {
    const { arcs } = this;
    if (2 * arcs.length > this.#slots.length) {
      this.#slots = new Int32Array(4 << (32 - Math.clz32(arcs.length)));
      this.#entered = 0;
    }
    while (this.#entered < arcs.length) {
      const arc = arcs[this.#entered++];
      this.#slots[this.#slotOf(arc.from, arc.to)] = this.#entered;
    }
    return this.#slots[this.#slotOf(from, to)] - 1;
  }

  #slotOf(from: number, to: number): number {
    const mask = this.#slots.length - 1;
    const hash = Math.imul(Math.imul(from, 0x9e3779b1) ^ to, 0x85ebca6b);
    for (let slot = hash >>> Math.clz32(mask);; slot = (slot + 1) & mask) {
      if (this.#slots[slot] === 0) return slot;
      const arc = this.arcs[this.#slots[slot] - 1];
      if (arc.from === from && arc.to === to) return slot;
    }
  }
}
