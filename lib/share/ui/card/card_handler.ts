import type { JSX } from "preact";
import { publicFile } from "../../../http/policy.ts";
import type { Context, Handlers } from "../../../http/route.ts";
import { pacer } from "../../pace.ts";
import type { RenderPng } from "./render_png.ts";

/** A few seconds' work. A preview bot that waited longer would have given up. */
const MAX_WAITING = 32;
const paced = pacer(MAX_WAITING);
let renderer: Promise<RenderPng> | undefined;

/** A route that answers with a `Card` as a PNG. All such routes wait in one line. */
export function cardHandler(cardFor: (ctx: Context) => JSX.Element): Handlers {
  return {
    async GET(ctx) {
      renderer ??= import("./render_png.ts").then(({ loadRenderer }) => loadRenderer());
      const renderPng = await renderer;
      const png = await paced(() => renderPng(cardFor(ctx)));
      return png ? publicFile(png, "image/png") : new Response(null, {
        status: 503,
        headers: { "retry-after": "5", "cache-control": "no-store" },
      });
    },
  };
}
