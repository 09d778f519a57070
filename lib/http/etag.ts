import { crc32 } from "node:zlib";

/** Weak, because one tag serves every encoding of the same content. */
export function etagOf(bytes: Uint8Array): string {
  return `W/"${bytes.length.toString(36)}-${crc32(bytes).toString(36)}"`;
}

/** Whether the request says that it already holds the content with this tag. */
export function isFresh(req: Request, etag: string): boolean {
  const held = req.headers.get("if-none-match");
  return held !== null && (held === "*" || held.includes(etag.slice("W/".length)));
}
