/** A minimax value or bound as the lessons write it: "+1", "0", "−1", "−∞". */
export function signed(value: number): string {
  const size = Number.isFinite(value) ? Math.abs(value) : "∞";
  return `${value > 0 ? "+" : value < 0 ? "−" : ""}${size}`;
}
