import type { Note } from "../types.ts";

/** `(0, -1)` in a list of directions, and `(x + 1, y)` in a call or a list of neighbours. */
const OFFSET = /[([{](-?[01]), ?(-?[01])(?:[)\]}]|, ?")/g;
const SHIFT = /[(,] ?[a-z](?: ?([-+]) ?1)?, ?[a-z](?: ?([-+]) ?1)?(?= ?[,)])/g;
const EIGHT_WAYS = /[[{](?=.*-1)(-?[01], ?){7}-?[01][\]}]/;
/** As in `(r + dr) % rows`. */
const WRAP = /[\w)] ?% ?[a-z]/i;

/** Gives a test of whether a line of code moves other than one cell up, down, left or right. */
export function oddStepFinder(notes: Note[]): (note: Note) => boolean {
  const stepsIn = ({ code }: Note): number[][] =>
    [
      ...Array.from(code.matchAll(OFFSET), ([, ...step]) => step.map(Number)),
      // `(n - 1, m - 1)` is a corner.
      ...Array.from(code.matchAll(SHIFT), ([, ...step]) => step.map((sign) => +`${sign}1` || 0))
        .filter(([down, across]) => down + across !== -2),
    ].filter(([down, across]) => down || across);
  const isStraight = ([down, across]: number[]): boolean => !down || !across;
  const ways = new Set(notes.flatMap(stepsIn).filter(isStraight).map(String)).size;
  return (note) =>
    EIGHT_WAYS.test(note.code) || WRAP.test(note.code) ||
    stepsIn(note).some((step) => isStraight(step) ? ways === 2 || ways === 3 : step.includes(-1));
}
