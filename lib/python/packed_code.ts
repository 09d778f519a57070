/** Code as it travels in a link: `1.{length}.{data}`, the data being zlib in URL-safe base64. */
// The default build imports from Node, which a bundled server must not need.
import { zlibSync } from "fflate/browser";
import { MAX_SOURCE_LENGTH } from "./limits.ts";

const VERSION = "1";

export type Unpacked =
  | { ok: true; source: string }
  | { ok: false; error: "damaged" | "newerVersion" | "tooLong" };

/** Not a stream, because some browsers allow copying only in the very task of a click. */
export function packCode(source: string): string {
  const bytes = zlibSync(new TextEncoder().encode(source));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return [VERSION, data.length, data].join(".");
}

/** The length and zlib's checksum keep a cut or changed link from opening as other code. */
export async function unpackCode(packed: string): Promise<Unpacked> {
  const [version, length, data = ""] = packed.split(".");
  if (Number(version) > Number(VERSION)) return { ok: false, error: "newerVersion" };
  if (version !== VERSION || !data || data.length !== Number(length)) {
    return { ok: false, error: "damaged" };
  }
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const reader = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream()
      .pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream())
      .getReader();
    let source = "";
    for (let part; !(part = await reader.read()).done;) {
      source += part.value;
      if (source.length <= MAX_SOURCE_LENGTH) continue;
      await reader.cancel();
      return { ok: false, error: "tooLong" };
    }
    return { ok: true, source };
  } catch {
    return { ok: false, error: "damaged" };
  }
}
