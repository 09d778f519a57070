// Routes load on first use, and a bad SITE_URL must stop the server before then.
import "./origin.ts";
import { remembered } from "./answer_cache.ts";
import { SCRIPT_POLICY } from "./policy.ts";
import type { Context } from "./route.ts";

type OuterContext = Pick<Context, "req" | "url" | "next">;
export type OuterMiddleware = (ctx: OuterContext) => Promise<Response>;

/**
 * The outermost middleware, and the only one that static files pass through. It answers a repeated
 * request from the cache, before any file or route is looked for. It gives static files their
 * caching and their policy, which `policies` replaces for the files under a path. It also gives HEAD
 * the length that GET would have.
 */
export function outerMiddleware(policies: Record<string, string>): OuterMiddleware {
  async function answerAnew(ctx: OuterContext): Promise<Response> {
    const response = await ctx.next();
    const { headers, status } = response;
    // What a route answered has been through `applyPolicy`.
    if (!headers.has("x-content-type-options")) {
      const { pathname } = ctx.url;
      // A script that is started as a worker is held to the policy that it was served with.
      const special = Object.keys(policies).find((prefix) => pathname.startsWith(prefix));
      headers.set("content-security-policy", special ? policies[special] : SCRIPT_POLICY);
      headers.set("x-content-type-options", "nosniff");
      headers.set("cache-control", fileCaching(pathname, status));
    }
    if (ctx.req.method === "HEAD" && response.body && !headers.has("content-length")) {
      headers.set("content-length", `${(await response.clone().arrayBuffer()).byteLength}`);
    }
    return response;
  }
  return async (ctx) => remembered(ctx.req) ?? await answerAnew(ctx);
}

function fileCaching(path: string, status: number): string {
  if (status !== 200 && status !== 304) return "no-store";
  // Only names under /assets/ change with their content.
  return path.startsWith("/assets/")
    ? "public, max-age=31536000, immutable"
    : "public, max-age=0, must-revalidate";
}
