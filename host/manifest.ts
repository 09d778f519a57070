/** What the build tells the server. */
export interface Manifest {
  /** Fewest islands first. `files` are the script and then what it imports. */
  scripts: { lang: string; islands: string[]; files: string[] }[];
  styles: string[];
  /** By URL path, each static file's ETag and whether compressed copies lie beside it. */
  files: Record<string, { etag: string; compressed: boolean }>;
  prerendered: string[];
}

/** Followed by island names, this is the module that starts a page. */
export const PAGE_SCRIPT = "/@page/";

/** Prerendered pages carry this origin, and the server swaps in the real one. */
export const PLACEHOLDER_ORIGIN = "https://origin.invalid";

/** `dist/`, seen from the bundle in `dist/server/`. */
export const DIST = new URL(/* @vite-ignore */ "../", import.meta.url);

export function readManifest(): Manifest {
  return import.meta.env.DEV
    ? { scripts: [], styles: [], files: {}, prerendered: [] }
    : JSON.parse(Deno.readTextFileSync(new URL("manifest.json", DIST)));
}
