import { finish, isReading, remember, send } from "../lib/http/answer_cache.ts";
import { refuseCrowded } from "../lib/http/address_limits.ts";
import { preferredLang } from "../lib/http/negotiate.ts";
import { publicOrigin } from "../lib/http/origin.ts";
import { applyPolicy } from "../lib/http/policy.ts";
import type { Context } from "../lib/http/route.ts";
import { isLang } from "../lib/i18n.ts";

/** Gives every answer its policy headers, and tags, compresses and remembers the public ones. */
export default async function finishAnswer(ctx: Context): Promise<Response> {
  const { req, url, state } = ctx;
  const langInPath = url.pathname.split("/")[1];
  state.lang = isLang(langInPath) ? langInPath : preferredLang(req);
  state.origin = publicOrigin(url);
  const response = refuseCrowded(url) ?? await ctx.next();
  applyPolicy(response, url);
  const { headers } = response;
  if (!isLang(langInPath) && headers.get("content-type")?.startsWith("text/html")) {
    headers.append("vary", "Accept-Language");
  }
  if (!isReading(req) || !headers.get("cache-control")?.includes("public")) {
    return response;
  }
  const finished = await finish(req, response);
  if (response.ok && !headers.has("vary") && !import.meta.env.DEV) remember(req, finished);
  return send(req, finished);
}
