import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { etagOf } from "../lib/http/etag.ts";
import type { Manifest } from "./manifest.ts";

const COMPRESSIBLE = /\.(js|mjs|css|svg|json|webmanifest|txt|wasm|zip)$/;

/** Brotli's best setting would take a minute on Python's runtime. */
const brotliQuality = (bytes: number): number => bytes < 200_000 ? 11 : 4;

/** Writes `.br` and `.gz` beside each file that gains by it, and lists what may be served. */
export async function precompress(folder: string): Promise<Manifest["files"]> {
  const files: Manifest["files"] = {};
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const bytes = await Deno.readFile(file);
    const compressed = COMPRESSIBLE.test(file);
    files[`/${relative(folder, file).replaceAll(sep, "/")}`] = { etag: etagOf(bytes), compressed };
    if (!compressed) continue;
    const params = { [constants.BROTLI_PARAM_QUALITY]: brotliQuality(bytes.length) };
    await Deno.writeFile(`${file}.br`, brotliCompressSync(bytes, { params }));
    await Deno.writeFile(`${file}.gz`, gzipSync(bytes));
  }
  return files;
}
