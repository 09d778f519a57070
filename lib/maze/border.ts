/** The indexes of the cells on the edge, in reading order. */
export function borderOf(rows: number, cols: number): number[] {
  const border: number[] = [];
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let column = 0; column < cols; column += step) border.push(row * cols + column);
  }
  return border;
}
