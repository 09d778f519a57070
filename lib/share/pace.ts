/** Runs a costly job in its turn, or gives `undefined` at once if too many are waiting. */
export type Paced = <T>(job: () => T) => Promise<T> | undefined;

/**
 * Jobs that block the thread run one at a time, and each is followed by a rest as long as itself,
 * so that other requests always get half the time and never wait for more than one job.
 */
export function pacer(maxWaiting: number): Paced {
  let waiting = 0;
  let turn: Promise<unknown> = Promise.resolve();
  let freeAt = 0;
  return <T>(job: () => T): Promise<T> | undefined => {
    if (waiting >= maxWaiting) return;
    waiting++;
    const result = turn.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, Math.max(0, freeAt - performance.now())));
      const began = performance.now();
      try {
        return job();
      } finally {
        waiting--;
        freeAt = 2 * performance.now() - began;
      }
    });
    turn = result.catch(() => {});
    return result;
  };
}
