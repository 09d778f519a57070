import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type RunningServer, startServer } from "../support/run_site.ts";
import { load } from "./load.ts";
import { median, ms, report, round, timed } from "./measure.ts";
import { FRESH_REQUESTS, largestSubtree, mixedRequest } from "./requests.ts";

const REPEATED = "/api/tree/40?plies=2";

async function withServer(run: (server: RunningServer) => Promise<void>): Promise<void> {
  const server = await startServer();
  await run(server).finally(server.stop);
}

/** A folder whose server answers every request with the site's own headers and body for one. */
async function bareSite(origin: string): Promise<string> {
  const response = await fetch(origin + REPEATED, { headers: { "accept-encoding": "gzip" } });
  const zipped = new Response(response.body!.pipeThrough(new CompressionStream("gzip")));
  const { date: _, "content-length": __, ...headers } = Object.fromEntries(response.headers);
  const folder = await Deno.makeTempDir();
  await Deno.writeTextFile(
    join(folder, "server.js"),
    `const body = new Uint8Array([${await zipped.bytes()}]);
    const headers = ${JSON.stringify({ ...headers, "content-encoding": "gzip" })};
    const onListen = ({ port }) => console.log("http://127.0.0.1:" + port);
    Deno.serve({ port: 0, hostname: "127.0.0.1", onListen }, () => new Response(body, { headers }));`,
  );
  return folder;
}

async function coldStart(path: string, dist?: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 11; run++) {
    const start = performance.now();
    const server = await startServer({ dist });
    await load(server.origin, 1, () => path, 1);
    times.push(performance.now() - start);
    await server.stop();
  }
  return median(times);
}

export const againstBareServer = (): Promise<void> =>
  withServer(async ({ origin }) => {
    const dist = await bareSite(origin);
    const bare = await startServer({ dist });
    const rates: number[][] = [[], []];
    for (let turn = 0; turn < 10; turn++) {
      const { perSecond } = await load(turn % 2 ? bare.origin : origin, 30_000, () => REPEATED);
      rates[turn % 2].push(perSecond);
    }
    await bare.stop();
    const [ours, theirs] = rates.map(median);
    report({
      what: "A repeated API request",
      measured: `${round(ours)}/s`,
      baseline: `bare \`Deno.serve\` ${round(theirs)}/s`,
      goal: { value: ours / theirs * 100, unit: "%", atLeast: 60 },
    });
    const bareStart = await coldStart("/", dist);
    for (const path of ["/en/learn/maze-bfs", "/api/tree/40", "/ja/tree/40"]) {
      const start = await coldStart(path);
      report({
        what: `Cold start to \`${path}\``,
        measured: ms(start),
        baseline: `bare \`Deno.serve\` ${ms(bareStart)}`,
      });
    }
    await Deno.remove(dist, { recursive: true });
  });

/** The server rests after each card, and a request sent at once would be timed with that rest. */
async function unhurried(origin: string, pathOf: () => string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 30; run++) {
    await setTimeout(100);
    times.push(...(await load(origin, 1, pathOf, 1)).latencies);
  }
  return median(times);
}

export const uncachedRequests = (): Promise<void> =>
  withServer(async ({ origin }) => {
    let serial = 0;
    const page = (offset: number) => (): string =>
      `/api/nodes?depth=8&offset=${offset}&n=${serial++}`;
    const typical = async (pathOf: () => string, count = 2000): Promise<number> =>
      median((await load(origin, count, pathOf, 1)).latencies);
    await typical(page(0));
    const [first, last] = [await typical(page(0)), await typical(page(200_398))];
    report({
      what: "The last page of depth 8",
      measured: ms(last),
      baseline: `the first ${ms(first)}`,
      goal: { value: last / first, unit: "×", atMost: 1.5 },
    });
    for (const [what, pathOf] of Object.entries(FRESH_REQUESTS)) {
      const time = await (what.endsWith("card") ? unhurried(origin, pathOf) : typical(pathOf, 300));
      report({ what: `${what}, never repeated`, measured: ms(time) });
    }
  });

/** A process's resident memory, now or at its highest, as Linux counts it. */
function megabytes(pid: number, field: "VmRSS" | "VmHWM"): number {
  const status = Deno.readTextFileSync(`/proc/${pid}/status`);
  return Number(status.match(`${field}:\\s*(\\d+)`)![1]) * 1024 / 1e6;
}

const SOAK_REQUESTS = Number(Deno.env.get("SOAK_REQUESTS") ?? 100_000);

export const soak = (): Promise<void> =>
  withServer(async ({ origin, pid }) => {
    const memory: number[] = [];
    let failures = 0;
    const time = await timed(async () => {
      for (let batch = 0; batch < 40; batch++) {
        const { statuses } = await load(origin, SOAK_REQUESTS / 40, mixedRequest, 8);
        for (const [status, count] of statuses) if (status >= 500) failures += count;
        memory.push(megabytes(pid, "VmRSS"));
      }
    });
    report({
      what: `${round(SOAK_REQUESTS)} mixed requests: 5xx answers`,
      measured: `${round(SOAK_REQUESTS / time * 1000)}/s`,
      goal: { value: failures, unit: "", atMost: 0 },
    });
    report({
      what: "Resident memory after each tenth, and its peak",
      measured: `${memory.filter((_, batch) => batch % 4 === 3).map(round).join(", ")} MB`,
      goal: { value: megabytes(pid, "VmHWM"), unit: " MB", atMost: 400 },
    });

    const costly = (n: number): string => n % 2 ? FRESH_REQUESTS["Maze card"]() : largestSubtree();
    let busy = true;
    const flood = load(origin, 100, costly, 16).finally(() => busy = false);
    const waits: number[] = [];
    while (busy) waits.push(...(await load(origin, 10, () => REPEATED, 1)).latencies);
    await flood;
    report({
      what: "A cheap request among 16 clients asking for cards and large subtrees",
      measured: `median ${ms(median(waits))}, longest ${
        ms(waits.reduce((a, b) => Math.max(a, b)))
      }`,
    });
  });
