import { setTimeout } from "node:timers/promises";
import { ROUTE_REQUESTS, withParameter } from "../support/costly_requests.ts";
import { startServer } from "../support/run_site.ts";
import { load } from "./load.ts";
import { ms, report } from "./measure.ts";

/** For each route, its dearest request against its usual one. `ROUTES` is a pattern to choose some. */
export async function costliestRequests(): Promise<void> {
  const { origin, stop } = await startServer();
  const chosen = new RegExp(Deno.env.get("ROUTES") ?? "");
  let serial = 0;
  let restUntil = 0;

  /** The best of several tries, each with an address that the cache has not seen. */
  async function timeOf(path: string, tries: number): Promise<number> {
    const next = (): string => withParameter(path, `n=${serial++}`);
    if (!path.includes("/card")) return Math.min(...(await load(origin, tries, next, 1)).latencies);
    // The server rests after each card, and a request sent at once would be timed with that rest.
    let best = Infinity;
    for (let run = 0; run < Math.min(tries, 3); run++) {
      await setTimeout(Math.max(0, restUntil - performance.now()));
      const [time] = (await load(origin, 1, next, 1)).latencies;
      restUntil = performance.now() + time;
      best = Math.min(best, time);
    }
    return best;
  }

  for (const { route, usual, costly } of ROUTE_REQUESTS.filter(({ route }) => chosen.test(route))) {
    await timeOf(usual, 30);
    const times: [name: string, time: number][] = [];
    for (const name in costly) times.push([name, await timeOf(costly[name], 1)]);
    const slowest = (): typeof times[number] => times.reduce((a, b) => b[1] > a[1] ? b : a);
    // One try may have met a pause, so the slowest is timed again until it stays the slowest.
    const retimed = new Set<string>();
    while (!retimed.has(slowest()[0])) {
      const entry = slowest();
      retimed.add(entry[0]);
      entry[1] = await timeOf(costly[entry[0]], 6);
    }
    const [[name, dearest], typical] = [slowest(), await timeOf(usual, 30)];
    report({
      what: `\`${route}\`: ${name}`,
      measured: ms(dearest),
      baseline: `usual ${ms(typical)}`,
      goal: { value: dearest / typical, unit: "×", atMost: 5 },
    });
  }
  await stop();
}
