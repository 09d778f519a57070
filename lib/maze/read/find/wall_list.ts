import { lineFinder } from "../../../source/lines.ts";
import { MAX_SIDE } from "../../maze.ts";
import { largest } from "../counting.ts";
import { type Candidate, Refused } from "../types.ts";
import { ROLE_WORDS } from "../vocabulary.ts";

const KEY = String.raw`(?:"?([a-z]\w{0,5})"? ?[:=] ?)?`;
const CELL = String.raw`[([{]? ?${KEY}(\d{1,9})[, ] ?${KEY}(\d{1,9})(?: ?[)\]}]|$)`;
const OPENING = String.raw`(?:${ROLE_WORDS.wall})[^\d()[\]{}\n]{0,30}?[[({\s]{0,40}?(?=${CELL})`;

/** Ways to give the size, each capturing the rows and then the columns, or one number for both. */
const SIZES = [
  /(?:(?:rows|height|\b[hn]), ?\w+|size|shape|dimensions)\W{1,5}(\d+), ?(\d+)/i,
  /^(?=[^]*?\b(?:h|n|height|tall|\w*rows)\W{1,4}(\d+))(?=[^]*?\b(?:w|m|wid\w+|\w*col\w*s)\W{1,4}(\d+))/i,
  /(\d+) ?(?:[x×]|by|行) ?(\d+)|(?:size|\bn)\W{1,4}(\d+)/i,
];

/** Finds a maze that is given as the places of its walls, and draws it. */
export function findWallList(text: string, hasRival: boolean): Candidate | undefined {
  const opening = new RegExp(OPENING, "imu").exec(text.slice(0, 100_000));
  if (!opening) return;
  const [from, cells] = [opening.index, [] as number[][]];
  const next = new RegExp(String.raw`[\s,;]{0,40}(?:and |と)?${CELL}`, "imy");
  let to = next.lastIndex = from + opening[0].length;
  for (let cell; (cell = next.exec(text)); to = next.lastIndex) cells.push([+cell[2], +cell[4]]);

  const others = text.slice(0, Math.min(from, 4000)) + text.slice(to, to + 4000);
  const stated = SIZES.map((size) => size.exec(others)).find(Boolean)?.slice(1).filter(Boolean);
  const [rows, cols] = [0, 1].map((axis) => largest(cells.map((cell) => cell[axis])) + 1);
  const size = stated ? [+stated[0], +stated.at(-1)!] : [rows + 1, cols + 1];
  const line = lineFinder(text)(from);
  if (largest(size) > MAX_SIDE) throw new Refused({ code: "tooLarge", line });
  const isXY = /^[xc]/i.test(opening[1] ?? "") || /\(x, ?y\)/i.test(others);
  const [way, other] = [0, 1].flatMap((base) => [+isXY, +!isXY].map((swap) => ({ base, swap })))
    .filter(({ base, swap }) => rows - base <= size[swap] && cols - base <= size[1 - swap])
    .filter(({ base }) => cells.every(([a, b]) => a >= base && b >= base));
  if (!way) throw new Refused({ code: "sizeMismatch", line, stated: size, rows, cols });

  const drawn = Array.from({ length: size[0] }, () => Array<string>(size[1]).fill("."));
  for (const cell of cells) drawn[cell[way.swap] - way.base][cell[1 - way.swap] - way.base] = "#";
  // The picture is sure only with a stated size, and if no other order gives another.
  const hasTwin = size[0] !== size[1] && other?.base === 0;
  const unsure = hasRival || hasTwin || !stated || way.base > 0;
  const lines = drawn.map((row) => ({ text: row.join(""), line, from, to }));
  return { form: "strings", name: "", rows: lines, listed: { ...way, unsure } };
}
