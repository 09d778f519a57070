import { LRUCache } from "lru-cache";
import { etagOf, isFresh } from "./etag.ts";
import { acceptedEncoding } from "./negotiate.ts";

/** A response made ready to send again: tagged, compressed, and with its headers flattened. */
export interface Finished {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

const CACHE_BYTES = 4 * 2 ** 20;
/** What an entry costs beyond its key and body, so that tiny answers cannot overfill the cache. */
const ENTRY_BYTES = 2048;
/** Below this, gzip saves less than a packet. */
const WORTH_COMPRESSING = 1024;

const cache = new LRUCache<string, Finished>({
  maxSize: CACHE_BYTES,
  maxEntrySize: CACHE_BYTES / 16,
  sizeCalculation: ({ body }, key) => body.length + key.length + ENTRY_BYTES,
});

/** The URL includes the host, so a page made for one origin is never sent for another. */
const keyOf = (req: Request): string => `${req.headers.get("accept-encoding")} ${req.url}`;

export function send(req: Request, { status, headers, body }: Finished): Response {
  return status === 200 && isFresh(req, headers.etag)
    ? new Response(null, { status: 304, headers })
    : new Response(body, { status, headers });
}

export const isReading = ({ method }: Request): boolean => method === "GET" || method === "HEAD";

/** The answer to a request that has been made before, if it is still kept. */
export function remembered(req: Request): Response | undefined {
  const known = isReading(req) ? cache.get(keyOf(req)) : undefined;
  return known && send(req, known);
}

export function remember(req: Request, finished: Finished): void {
  cache.set(keyOf(req), finished);
}

export async function finish(req: Request, response: Response): Promise<Finished> {
  const headers = Object.fromEntries(response.headers);
  let body = await response.bytes();
  headers.etag = await etagOf(body);
  if (/json|text|xml/.test(headers["content-type"])) {
    headers.vary = headers.vary ? `${headers.vary}, Accept-Encoding` : "Accept-Encoding";
    if (body.length >= WORTH_COMPRESSING && acceptedEncoding(req, ["gzip"])) {
      body = await new Response(new Response(body).body!.pipeThrough(new CompressionStream("gzip")))
        .bytes();
      headers["content-encoding"] = "gzip";
    }
  }
  headers["content-length"] = `${body.length}`;
  return { status: response.status, headers, body };
}
