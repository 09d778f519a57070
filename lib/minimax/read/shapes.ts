/** The full trees that a row of leaves may hang in, and which of them the text means. */

const MAX_SHAPES = 12;

/** The ways to hang `leaves` leaves in a full tree. Those with one branching factor come first. */
export function shapesOf(leaves: number): number[][] {
  const factorings = (count: number): number[][] => {
    const all = [[count]];
    for (let factor = 2; factor <= Math.min(count / 2, 9); factor++) {
      if (count % factor === 0) all.push(...factorings(count / factor).map((f) => [factor, ...f]));
    }
    return all;
  };
  const rank = (shape: number[]): number => shape.length === 1 ? 1 : isEven(shape) ? 0 : 2;
  return factorings(leaves).sort((a, b) => rank(a) - rank(b) || b.length - a.length)
    .slice(0, MAX_SHAPES);
}

const isEven = (shape: number[]): boolean => new Set(shape).size === 1;

const DEPTH =
  /(?:\b(?:(?:max|tree|target|total)_?)?(?:depth|height|plies)|深さ|高さ)["']?\s*(?:={1,3}|:|is|of|は)?\s*(\d+)/gi;
const BRANCHING = [
  /(?:\b(?:branch(?:ing|es)?(?:[_ ]?factor)?|num_?children)|分岐数?|枝の数)["']?\s*[=:は]?\s*(\d+)/gi,
  /(?:index|idx|node|pos(?:ition)?|\bi)\s*\*\s*(\d)\b(?!\s*\+\s*2\b)/gi,
  /\b(\d)\s*\*\s*(?:\w*(?:index|idx|node|pos)|i\b)/gi,
  /\blog(2)\(|\blog\(len\(\w+\),\s*(\d)\)/g,
];

/** The one shape that agrees with all that the text says of depth and branching, if it says any. */
export function statedShape(text: string, shapes: number[][]): number[] | undefined {
  const numbers = (pattern: RegExp): number[] =>
    [...text.matchAll(pattern)].map((match) => Number(match[1] ?? match[2])).filter(Boolean);
  const depths = numbers(DEPTH);
  const factors = BRANCHING.flatMap(numbers);
  if (/binary|二分木/i.test(text)) factors.push(2);
  const fitting = shapes.filter((shape) =>
    isEven(shape) && (depths.length === 0 || depths.includes(shape.length)) &&
    factors.every((factor) => factor === shape[0])
  );
  const isSaid = depths.length + factors.length > 0;
  return fitting.length === 1 && (isSaid || shapes.length === 1) ? fitting[0] : undefined;
}
