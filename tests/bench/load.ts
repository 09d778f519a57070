/** A lean HTTP client for loopback. `fetch` costs more than the server, and would hide it. */

export interface Load {
  perSecond: number;
  statuses: Map<number, number>;
  latencies: number[];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("latin1");

/** Sends one request and reads its whole answer; gives the status. */
async function exchange(socket: Deno.Conn, path: string, buffer: Uint8Array): Promise<number> {
  let request = encoder.encode(
    `GET ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\naccept-encoding: gzip\r\n\r\n`,
  );
  while (request.length > 0) request = request.subarray(await socket.write(request));
  let received = await socket.read(buffer) ?? 0;
  const head = decoder.decode(buffer.subarray(0, Math.min(received, 2048)));
  const length = head.match(/content-length: (\d+)/i)?.[1];
  if (length === undefined) throw new Error(`Expected a length in the answer to ${path}: ${head}`);
  const total = head.indexOf("\r\n\r\n") + 4 + Number(length);
  while (received < total) received += await socket.read(buffer) ?? Infinity;
  return Number(head.slice(9, 12));
}

/** Sends `count` requests over keep-alive connections. */
export async function load(
  origin: string,
  count: number,
  pathOf: (n: number) => string,
  connections = 16,
): Promise<Load> {
  const statuses = new Map<number, number>();
  const latencies: number[] = [];
  let sent = 0;
  const start = performance.now();
  await Promise.all(Array.from({ length: connections }, async () => {
    using socket = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(origin).port });
    const buffer = new Uint8Array(2 ** 16);
    while (sent < count) {
      const path = pathOf(sent++);
      const began = performance.now();
      const status = await exchange(socket, path, buffer);
      latencies.push(performance.now() - began);
      statuses.set(status, (statuses.get(status) ?? 0) + 1);
    }
  }));
  return { perSecond: count / (performance.now() - start) * 1000, statuses, latencies };
}
