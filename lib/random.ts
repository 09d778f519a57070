/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * A seeded generator: a Weyl sequence through MurmurHash3's finaliser.
 * Shared links name seeds, so the sequence for a seed must never change.
 */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

/**
 * A copy in random order.
 *
 * @example
 * ```ts
 * shuffled(() => 0, [1, 2, 3]); // [2, 3, 1]
 * ```
 */
export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [copy[last], copy[other]] = [copy[other], copy[last]];
  }
  return copy;
}
