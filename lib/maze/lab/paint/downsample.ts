/** Pixels, row by row, each as four bytes in one number. */
export interface Raster {
  readonly width: number;
  readonly pixels: Uint32Array<ArrayBuffer>;
}

/** The mean of each of two pixels' bytes, with no carry from one byte into the next. */
const mean = (a: number, b: number): number => (a & b) + ((a ^ b) >>> 1 & 0x7f7f7f7f) | 0;

/** Replaces the first `width` by `height` pixels with the means of their two-by-two blocks. */
export function halve({ width: stride, pixels }: Raster, width: number, height: number): void {
  for (let row = 0; row < height; row += 2) {
    const below = row + 1 < height ? stride : 0;
    const last = row * stride + width - 1;
    for (let at = row * stride, to = at >> 1; at <= last; at += 2, to++) {
      const right = at < last ? at + 1 : at;
      pixels[to] = mean(
        mean(pixels[at], pixels[right]),
        mean(pixels[at + below], pixels[right + below]),
      );
    }
  }
}
