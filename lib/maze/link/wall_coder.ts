/**
 * A binary arithmetic coder that writes URL-safe digits. It predicts each cell from the cells
 * before and above it, so open space and the lattice of a corridor maze cost next to nothing, and
 * pure noise costs one bit a cell. Links hold its output, so it must never change.
 */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VALUES = Int8Array.from({ length: 128 }, (_, at) => DIGITS.indexOf(String.fromCharCode(at)));
/** The interval is five 6-bit digits wide, which keeps it a small integer. */
const WIDTH = 5;
const TOP_DIGIT = 24;
const FULL = 2 ** 30 - 1;

export function packWalls(walls: Uint8Array, cols: number): string {
  // Bytes, since a string grown digit by digit keeps the garbage collector busy.
  const packed: number[] = [];
  const low = code(walls, cols, (digit) => packed.push(DIGITS.charCodeAt(digit)));
  // Missing digits read as zeros, so the next digit up lands inside the final interval.
  return new TextDecoder().decode(new Uint8Array(packed)) + DIGITS[(low >> TOP_DIGIT) + 1];
}

export function unpackWalls(packed: string, rows: number, cols: number): Uint8Array {
  const walls = new Uint8Array(rows * cols);
  let read = 0;
  const next = (): number => read < packed.length ? VALUES[packed.charCodeAt(read++)] : 0;
  let point = 0;
  for (let digit = 0; digit < WIDTH; digit++) point = point << 6 | next();
  code(walls, cols, next, point);
  return walls;
}

/**
 * Both directions narrow the interval alike. Given the `point` that the digits spell, it fills
 * `walls` and `shift` supplies digits; without one it reads `walls` and `shift` receives them.
 */
function code(
  walls: Uint8Array,
  cols: number,
  shift: (digit: number) => number,
  point: number = -1,
): number {
  // Per context, how many floors and walls have followed it. Neither starts at zero.
  const counts = new Int32Array(128).fill(1);
  let low = 0;
  let high = FULL;
  for (let row = 0, cell = 0; cell < walls.length; row++) {
    let left = 1;
    let above = row === 0 ? 3 : 2 | walls[cell - cols];
    for (let column = 0; column < cols; column++, cell++) {
      above = (above << 1 & 7) | (row === 0 || column + 1 === cols ? 1 : walls[cell - cols + 1]);
      const context = (row & 1) << 6 | (column & 1) << 5 | above << 2 | left << 1;
      const floorShare = counts[context] / (counts[context] + counts[context + 1]);
      const middle = low + ((high - low) * floorShare | 0);
      left = point < 0 ? walls[cell] : walls[cell] = (middle - point) >>> 31;
      // A wall keeps the upper part and a floor the lower. Masks are quicker than a branch.
      low += (middle + 1 - low) & -left;
      high += (middle - high) & (left - 1);
      counts[context + left] += 2;
      while (low >> TOP_DIGIT === high >> TOP_DIGIT) {
        const digit = shift(low >> TOP_DIGIT);
        if (point >= 0) point = (point << 6 & FULL) | digit;
        low = low << 6 & FULL;
        high = (high << 6 & FULL) | 63;
      }
    }
  }
  return low;
}
