/** Far more than any kind needs. It turns a condition that nothing meets into an error. */
const MAX_DRAWS = 2000;

/** Draws again and again, until `draw` gives something that makes a good question. */
export function drawUntil<Drawn>(draw: () => Drawn | false): Drawn {
  for (let count = 0; count < MAX_DRAWS; count++) {
    const drawn = draw();
    if (drawn) return drawn;
  }
  throw new Error(`Expected a good question within ${MAX_DRAWS} draws`);
}

/** The first `count` capital letters. */
export function letters(count: number): string[] {
  return Array.from({ length: count }, (_, place) => String.fromCharCode(65 + place));
}
