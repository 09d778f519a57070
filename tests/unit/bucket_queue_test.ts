import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seededRandom } from "../../lib/random.ts";
import { BucketQueue } from "../../lib/search/loops/bucket_queue.ts";
import { SEEDED } from "../support/mazes.ts";

const COUNT = 400;
const EXTREMES = [0, -0, 5e-324, 1e-300, 1, 2 ** 53, 1.7e308, -1.7e308, Infinity, -Infinity];

/** Each gives a key, from the last one taken. Between them they reach every part of the queue. */
const KEYS = {
  rising: (last, random) => last + random(100),
  fine: (last, random) => last + random(1e6) / 1e6,
  crowded: (last, random) => Math.floor(last) + 2 * random(2) + random(50) / 2 ** 30,
  equal: (last) => last,
  falling: (last, random) => last + 3 - random(10),
  scattered: (_, random) => (random(3) - 1) * 2 ** (random(120) - 60),
  deadEnds: (last, random) => random(8) ? Math.min(last, 1e6) + random(5) : Infinity,
  extreme: (_, random) => EXTREMES[random(EXTREMES.length)],
};

for (const [name, keyAfter] of Object.entries(KEYS)) {
  Deno.test(`${name} keys leave the queue in the order of a sorted list`, () =>
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), fc.boolean(), (seed, newestFirst, hasTieKeys) => {
        const random = seededRandom(seed);
        const queue = new BucketQueue(newestFirst);
        queue.grow(COUNT);
        const ties = Float64Array.from({ length: COUNT }, () => hasTieKeys ? random(40) : 0);
        if (hasTieKeys) queue.tieKeys = ties;
        const { keys } = queue;
        const compare = (a, b) =>
          keys[a] - keys[b] || ties[a] - ties[b] || (newestFirst ? b - a : a - b);
        const waiting = [];
        const pushesToAPop = 1 + random(4);
        for (let added = 0, last = 0; added < COUNT || waiting.length > 0;) {
          if (added < COUNT && (waiting.length === 0 || random(pushesToAPop + 1) > 0)) {
            keys[added] = keyAfter(last, random);
            queue.push(added);
            waiting.push(added++);
          } else {
            const first = waiting.sort(compare).shift();
            assert.equal(queue.pop(), first);
            last = keys[first];
          }
        }
      }),
      { ...SEEDED, numRuns: 15 },
    ));
}
