import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { etagOf } from "../lib/http/etag.ts";
import type { Manifest } from "./manifest.ts";

const COMPRESSIBLE = /\.(js|mjs|css|svg|json|webmanifest|txt|wasm|zip)$/;

/** Brotli's best settings would add a minute to the build. */
const brotliQuality = (bytes: number): number => bytes < 1_000_000 ? 9 : 4;

async function compress(file: string, bytes: Uint8Array): Promise<void> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: brotliQuality(bytes.length) };
  await Deno.writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await Deno.writeFile(`${file}.gz`, await promisify(gzip)(bytes));
}

/** Writes `.br` and `.gz` beside each file that gains by it, and lists what may be served. */
export async function precompress(folder: string): Promise<Manifest["files"]> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    await Promise.all(
      entries.filter((entry) => entry.isFile()).map(async (entry) => {
        const file = join(entry.parentPath, entry.name);
        const bytes = await Deno.readFile(file);
        const compressed = COMPRESSIBLE.test(file);
        if (compressed) await compress(file, bytes);
        return [`/${relative(folder, file).replaceAll(sep, "/")}`, {
          etag: await etagOf(bytes),
          compressed,
        }];
      }),
    ),
  );
}
