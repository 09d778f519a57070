/** Keeps a run within its memory and its room for files. */
import type { PyodideAPI } from "pyodide";
import { MAX_FILE_BYTES, MAX_MEMORY_BYTES } from "../limits.ts";

const NO_SPACE_LEFT = 51;

export function boundMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    // Python sees this refusal as a MemoryError.
    if (this.buffer.byteLength + pages * 2 ** 16 > MAX_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Files are kept outside Python's memory, so they need a bound of their own. */
export function boundFiles({ FS }: PyodideAPI): void {
  const { write } = FS;
  let written = 0;
  FS.write = (...parameters: [{ position: number }, Uint8Array, number, number]): number => {
    const [stream, , , length] = parameters;
    written += length;
    if (written + stream.position > MAX_FILE_BYTES) throw new FS.ErrnoError(NO_SPACE_LEFT);
    return write(...parameters);
  };
}
