/** Browsers ask again each time; the CDN, which each deploy empties, may keep a page for a day. */
const PAGE_CACHING = "public, max-age=0, must-revalidate, s-maxage=86400";

/** The host adds the part about scripts. Style attributes carry sizes, hence 'unsafe-inline'. */
const CONTENT_POLICY = "img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; " +
  "font-src 'self'; media-src 'none'; frame-src 'self'; object-src 'none'; base-uri 'none'; " +
  "form-action 'self'; frame-ancestors 'none'";

/** Sets the headers that every answer carries, and those that every page does. */
export function applyPolicy({ headers, status }: Response): void {
  headers.set("x-content-type-options", "nosniff");
  if (!headers.get("content-type")?.startsWith("text/html")) return;
  headers.append("content-security-policy", CONTENT_POLICY);
  headers.set("referrer-policy", "strict-origin-when-cross-origin");
  if (status >= 500) headers.set("cache-control", "no-store");
  else if (!headers.has("cache-control")) headers.set("cache-control", PAGE_CACHING);
}

/** `SITE_URL` if it is set, else the request's own origin. Forwarding headers are never read. */
export function publicOrigin(url: URL): string {
  const configured = Deno.env.get("SITE_URL");
  // A host name may hold a quote, and the origin is written into attributes.
  return (configured ? new URL(configured) : url).origin.replaceAll('"', "%22");
}
