import type { Problem } from "./bodies.ts";

/** Answers change only with a deploy, which empties the CDN but not browsers. */
const CACHE_CONTROL = "public, max-age=3600, s-maxage=31536000";

const TITLES = { 400: "Bad Request", 404: "Not Found", 405: "Method Not Allowed" };

export function jsonResponse(json: string): Response {
  return new Response(json, {
    headers: { "content-type": "application/json", "cache-control": CACHE_CONTROL },
  });
}

/** An RFC 9457 problem. It is not stored, so junk requests cannot push answers out of a cache. */
export function problemResponse(
  status: keyof typeof TITLES,
  cause: Omit<Problem, "type" | "title" | "status">,
): Response {
  return Response.json({ type: "about:blank", title: TITLES[status], status, ...cause }, {
    status,
    headers: { "content-type": "application/problem+json", "cache-control": "no-store" },
  });
}
