/** A name or an address, and perhaps a port. Anything more would become part of the request's URL. */
const HOST = /^([\w.~-]+|\[[\da-f:.]+\])(:\d*)?$/i;
/** A client that never finishes must not keep a stopping server alive. */
const DRAIN_MS = 10_000;

/** Nearly every request names the same host, and parsing its URL costs more than a cached answer. */
let lastSoundHost: string | undefined;

function hasSoundHost({ headers, url }: Request): boolean {
  const host = headers.get("host");
  // HTTP/1.0 and HTTP/2 requests need no such header.
  if (host === null) return URL.canParse(url);
  if (host !== lastSoundHost && HOST.test(host) && URL.canParse(url)) lastSoundHost = host;
  return host === lastSoundHost;
}

/** Serves the site at `HOST` and `PORT`. Told to stop, it first answers the requests it has. */
export function listen(answer: Deno.ServeHandler): void {
  const server = Deno.serve(
    {
      port: Number(Deno.env.get("PORT") || 8000),
      hostname: Deno.env.get("HOST") || (Deno.env.has("DENO_DEPLOY") ? "0.0.0.0" : "127.0.0.1"),
      onListen: ({ hostname, port }) => console.log(`Tansaku is on http://${hostname}:${port}/`),
    },
    (request, info) =>
      hasSoundHost(request)
        ? answer(request, info)
        : new Response("The Host header is not a host name.\n", { status: 400 }),
  );

  let stopping: Promise<void> | undefined;
  function stop(): void {
    // A second signal, such as Ctrl+C again, does not wait.
    if (stopping) Deno.exit(1);
    setTimeout(() => Deno.exit(1), DRAIN_MS);
    stopping = server.shutdown().then(() => Deno.exit(0));
  }
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}
