import { problemResponse } from "../../lib/api/respond.ts";
import type { Context } from "../../lib/http/route.ts";

const ALLOW = "GET, HEAD, OPTIONS";

/** The API is read-only, and any site may read it. */
export default async function publicReading(ctx: Context): Promise<Response> {
  const { method } = ctx.req;
  const response = method === "GET" || method === "HEAD"
    ? await ctx.next()
    : method === "OPTIONS"
    ? preflight()
    : refuse(method);
  response.headers.set("access-control-allow-origin", "*");
  response.headers.set("access-control-expose-headers", "ETag");
  return response;
}

function preflight(): Response {
  return new Response(null, {
    status: 204,
    headers: {
      "allow": ALLOW,
      "access-control-allow-methods": ALLOW,
      "access-control-allow-headers": "*",
      "access-control-max-age": "86400",
    },
  });
}

function refuse(method: string): Response {
  const detail = `The API is read-only, so ${method} is not allowed. Use GET.`;
  const response = problemResponse(405, { detail, code: "method-not-allowed" });
  response.headers.set("allow", ALLOW);
  return response;
}
