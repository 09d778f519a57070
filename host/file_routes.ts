import { TrieRouter } from "hono/router/trie-router";
import { tryDecode } from "hono/utils/url";
import type { FunctionComponent } from "preact";
import type { Handlers, Middleware } from "../lib/http/route.ts";

export type Loaders = Record<string, () => Promise<unknown>>;

export interface RouteModule {
  handler?: Handlers<unknown> | Handlers<unknown>["GET"];
  default: FunctionComponent<Record<string, unknown>> & Middleware;
}

export interface Route {
  /** The path below `routes/`; absent for the route that answers when no other does. */
  file?: string;
  /** The `_middleware` files above it, outermost first. */
  middleware: string[];
}

interface FileRoutes {
  match(path: string): [route: Route, params: Record<string, string>];
  load(file: string): Promise<RouteModule>;
}

const PREFIX = "./routes/";

function patternOf(file: string): string {
  return `/${file}`
    .replace(/(\/index)?\.tsx?$/, "")
    .replace(/\[\[(\w+)\]\]/g, ":$1?")
    .replace(/\[\.\.\.(\w+)\]/g, ":$1{.*}")
    .replace(/\[(\w+)\]/g, ":$1") || "/";
}

/** Sorts fixed segments before parameters, and parameters before catch-alls. */
function specificity(file: string): string {
  return file.split("/").map((part) => part.startsWith("[...") ? 2 : +part.startsWith("[")).join(
    "",
  );
}

export function routesOf(loaders: Loaders): FileRoutes {
  const files = Object.keys(loaders).map((key) => key.slice(PREFIX.length));
  const middlewareFor = (file: string): string[] =>
    files
      .filter((other) => /_middleware\.tsx?$/.test(other))
      .filter((other) => file.startsWith(other.slice(0, other.lastIndexOf("_"))))
      .sort((a, b) => a.length - b.length);
  const router = new TrieRouter<Route>();
  files
    .filter((file) => !/(^|\/)(_|\(_)/.test(file))
    .sort((a, b) => specificity(a) < specificity(b) ? -1 : 1)
    .forEach((file) =>
      router.add("GET", patternOf(file), { file, middleware: middlewareFor(file) })
    );
  router.add("GET", "*", { middleware: middlewareFor("") });
  const loaded = new Map<string, Promise<RouteModule>>();
  return {
    match(path: string): [Route, Record<string, string>] {
      const [[[route, raw]]] = router.match("GET", path);
      const params = Object.entries(raw).map((
        [name, text],
      ) => [name, tryDecode(text, decodeURIComponent)]);
      return [route, Object.fromEntries(params)];
    },
    load(file: string): Promise<RouteModule> {
      if (!loaded.has(file)) loaded.set(file, loaders[PREFIX + file]() as Promise<RouteModule>);
      return loaded.get(file)!;
    },
  };
}
