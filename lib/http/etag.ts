/** Weak, because one tag serves every encoding of the same content. */
export async function etagOf(bytes: BufferSource): Promise<string> {
  const [first64Bits] = new BigUint64Array(await crypto.subtle.digest("SHA-256", bytes));
  return `W/"${first64Bits.toString(36)}"`;
}

/** Whether the request says that it already holds the content with this tag. */
export function isFresh(req: Request, etag: string): boolean {
  const held = req.headers.get("if-none-match");
  return held !== null && (held === "*" || held.includes(etag.slice("W/".length)));
}
