/** What the build tells the server. */
export interface Manifest {
  /** By entry (the boot script or an island's name): its script, then all that it imports. */
  scripts: Record<string, string[]>;
  styles: string[];
  /** By URL path, each static file's ETag and whether compressed copies lie beside it. */
  files: Record<string, { etag: string; compressed: boolean }>;
  prerendered: string[];
}

export const BOOT = "boot";

/** Prerendered pages carry this origin, and the server swaps in the real one. */
export const PLACEHOLDER_ORIGIN = "https://origin.invalid";

/** `dist/`, seen from the bundle in `dist/server/`. */
export const DIST = new URL(/* @vite-ignore */ "../", import.meta.url);

export function readManifest(): Manifest {
  return import.meta.env.DEV
    ? { scripts: { [BOOT]: ["/host/boot.ts"] }, styles: [], files: {}, prerendered: [] }
    : JSON.parse(Deno.readTextFileSync(new URL("manifest.json", DIST)));
}
