import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const WASM = "node_modules/@resvg/resvg-wasm/index_bg.wasm";

/** An icon file may hold a PNG, after a header that says where. */
function icoOf(png: Uint8Array, side: number): Uint8Array {
  const header = Buffer.alloc(22);
  const [icon, images, planes, bitsPerPixel] = [1, 1, 1, 32];
  header.writeUInt16LE(icon, 2);
  header.writeUInt16LE(images, 4);
  header.set([side, side], 6);
  header.writeUInt16LE(planes, 10);
  header.writeUInt16LE(bitsPerPixel, 12);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

let wasmLoaded: Promise<void> | undefined;

/**
 * Importing `file?shipped` gives a URL to fetch it from, and ships it beside the server's bundle.
 * Also draws the icons from `favicon.svg`.
 */
export function share(): Plugin {
  return {
    name: "share",
    enforce: "pre",
    config: () => ({ build: { ssrEmitAssets: true } }),
    load(id): string | undefined {
      const [file, query] = id.split("?");
      if (!new URLSearchParams(query).has("shipped")) return;
      const bytes = readFileSync(file);
      if (this.environment.mode === "dev") {
        return `export default "data:;base64,${bytes.toString("base64")}"`;
      }
      // As a file, since megabytes of base64 in a script would stay in memory several times over.
      const name = basename(file);
      return `export default import.meta.ROLLUP_FILE_URL_${
        this.emitFile({ type: "asset", name, source: bytes })
      }`;
    },
    async generateBundle(): Promise<void> {
      if (this.environment.config.consumer !== "client") return;
      await (wasmLoaded ??= initWasm(readFileSync(WASM)));
      const svg = readFileSync("static/favicon.svg", "utf8");
      const png = (drawing: string, value: number): Uint8Array =>
        new Resvg(drawing, { fitTo: { mode: "width", value } }).render().asPng();
      this.emitFile({ type: "asset", fileName: "favicon.ico", source: icoOf(png(svg, 32), 32) });
      // iOS rounds the corners itself, and would paint transparent ones black.
      const square = svg.replace(/ rx="[\d.]+"/, "");
      this.emitFile({ type: "asset", fileName: "apple-touch-icon.png", source: png(square, 180) });
    },
  };
}
