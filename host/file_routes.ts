import type { FunctionComponent } from "preact";
import type { Handlers, Middleware } from "../lib/http/route.ts";

export type Loaders = Record<string, () => Promise<unknown>>;

export interface RouteModule {
  handler?: Handlers<unknown> | Handlers<unknown>["GET"];
  default: FunctionComponent<Record<string, unknown>> & Middleware;
}

export interface Route {
  pattern: string;
  /** The path below `routes/`; absent for the route that answers when no other does. */
  file?: string;
  /** The `_middleware` files above it, outermost first. */
  middleware: string[];
}

interface FileRoutes {
  routes: Route[];
  notFound: Route;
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
  const loaded = new Map<string, Promise<RouteModule>>();
  return {
    routes: files
      .filter((file) => !/(^|\/)(_|\(_)/.test(file))
      .sort((a, b) => specificity(a) < specificity(b) ? -1 : 1)
      .map((file) => ({ pattern: patternOf(file), file, middleware: middlewareFor(file) })),
    notFound: { pattern: "*", middleware: middlewareFor("") },
    load(file: string): Promise<RouteModule> {
      if (!loaded.has(file)) loaded.set(file, loaders[PREFIX + file]() as Promise<RouteModule>);
      return loaded.get(file)!;
    },
  };
}
