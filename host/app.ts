import { getPathNoStrict } from "hono/utils/url";
import { type ComponentChild, h } from "preact";
import type { OuterMiddleware } from "../lib/http/outer_middleware.ts";
import type { Context, State } from "../lib/http/route.ts";
import { prerenderedPage, staticFile } from "./built_files.ts";
import { type Loaders, type Route, type RouteModule, routesOf } from "./file_routes.ts";
import { renderDocument } from "./render.ts";

export interface Site {
  fetch(req: Request): Promise<Response>;
}

/** Serves the static files and those of `routes/`, each loaded on first use, inside `outer`. */
export function createApp(outer: OuterMiddleware, files: Loaders): Site {
  const { match, load } = routesOf(files);

  async function renderPage(
    ctx: Context,
    page: ComponentChild,
    init?: ResponseInit,
  ): Promise<Response> {
    const { default: App } = await load("_app.tsx");
    return renderDocument(h(App, { ...ctx, Component: () => page }), init);
  }

  async function run(ctx: Context, module: RouteModule, status: number): Promise<Response> {
    const { handler, default: Page } = module;
    const answer = await (typeof handler === "function" ? handler : handler?.GET)?.(ctx);
    if (answer instanceof Response) return answer;
    const init = { status: answer?.status ?? status, headers: answer?.headers };
    return renderPage(ctx, h(Page, { ...ctx, data: answer?.data }), init);
  }

  async function fail(ctx: Context, error: unknown, status: number): Promise<Response> {
    ctx.error = error;
    return run(ctx, await load("_error.tsx"), status);
  }

  async function answer(ctx: Context, { file }: Route): Promise<Response> {
    if (!file) return fail(ctx, { status: 404 }, 404);
    const reading = ctx.req.method === "GET" || ctx.req.method === "HEAD";
    const prerendered = reading && await prerenderedPage(ctx.url.pathname, ctx.state.origin);
    if (prerendered) return prerendered;
    const module = await load(file);
    if (reading || typeof module.handler === "function") return run(ctx, module, 200);
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }

  function serve(req: Request, url: URL, path: string): Promise<Response> {
    const [route, params] = match(path);
    let depth = 0;
    const ctx: Context = {
      req,
      params,
      url,
      state: {} as State,
      error: null,
      render: (page, init) => renderPage(ctx, page, init),
      async next(): Promise<Response> {
        try {
          const file = route.middleware[depth++];
          return await (file ? (await load(file)).default(ctx) : answer(ctx, route));
        } catch (error) {
          console.error(error);
          return fail(ctx, error, 500);
        }
      },
    };
    return ctx.next();
  }

  return {
    fetch(req: Request): Promise<Response> {
      const path = getPathNoStrict(req);
      const url = new URL(req.url);
      const next = (): Promise<Response> => staticFile(req, path) ?? serve(req, url, path);
      const response = outer({ req, url, next });
      return req.method === "HEAD" ? response.then((full) => new Response(null, full)) : response;
    },
  };
}
