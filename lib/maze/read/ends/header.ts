import { lineFinder } from "../../../source/lines.ts";
import { numbersIn } from "../find/number_lines.ts";
import { type Candidate, ENDS, Refused, type Said, type Statement, type Table } from "../types.ts";

/** A size in words above a bare grid, as in a Moving AI map or `H = 3, W = 4`. */
const LABELLED_SIZE =
  /^ *(?:h|height|rows)[ =:]{1,3}(\d+)[,;\s]{1,20}(?:w|width|col[a-z]*)[ =:]{1,3}(\d+) *$/im;

/**
 * Holds a header to the size of the table, since a mismatch means that rows were lost. Four more
 * numbers are a contest problem's start and goal. Any other could mean anything, and is spare.
 */
export function readHeader(
  grid: Candidate,
  around: string,
  table: Table,
): Pick<Said, "statements" | "spareLines"> {
  const label = grid.form === "lines" && !grid.name && LABELLED_SIZE.exec(around.slice(0, 300));
  const stated = label && !grid.header ? [+label[1], +label[2]] : numbersIn(grid.header);
  const top = grid.header?.[0].line ?? lineFinder(around)(label ? label.index : 0);
  const size = sizeIn(stated, table);
  // Numbers with no side among them may be a label or just the ends, unless they look like a size.
  const [first, second] = grid.header?.map((row) => numbersIn([row]).length) ?? [];
  const hasSide = stated.slice(0, 2).some((number) =>
    number === table.rows || number === table.cols
  );
  if (!size && (hasSide || !([0, 1, 4].includes(stated.length) || (first === 1 && second > 2)))) {
    const { rows, cols } = table;
    throw new Refused({ code: "sizeMismatch", line: top, stated: stated.slice(0, 2), rows, cols });
  }
  const { at = 0, length = 0, order = "rowFirst" } = size ?? {};
  // A 1 before the size counts the cases, and zeros below the grid end them.
  const inHeader = stated.toSpliced(at, length).slice(+(at === 1 && stated[0] === 1));
  const groups = [
    { numbers: inHeader, line: top },
    { numbers: numbersIn(grid.footer), line: grid.footer?.[0].line ?? 0 },
  ].filter(({ numbers }, isFooter) => isFooter ? numbers.some(Boolean) : numbers.length > 0);
  const ends = groups.find(({ numbers }) => numbers.length === 4) ??
    groups.find(({ numbers }) => numbers.length > 1);
  const isEnds = ends?.numbers.length === 4;
  return {
    statements: (ends ? ENDS : []).map((end, at) => {
      const { numbers, line } = ends!;
      const cells = isEnds ? [[numbers[at * 2], numbers[at * 2 + 1]] as const] : [];
      return { end, cells, line, source: "numbers", fromZero: false, order };
    }),
    spareLines: groups.filter((group) => !isEnds || group !== ends).map(({ line }) => line),
  };
}

/** Which of a header's numbers are the table's size. Where width comes first, so may x. */
function sizeIn(
  stated: number[],
  { rows, cols, split }: Table,
): { at: number; length: number; order?: Statement["order"] } | undefined {
  const sizes = [[rows, cols], [cols, rows]];
  if (split === "thinWalls") sizes.push([rows >> 1, cols >> 1], [cols >> 1, rows >> 1]);
  // The size may follow a count of cases, or the ends.
  for (const at of [0, 1, 4]) {
    const match = sizes.findIndex(([a, b]) => stated[at] === a && stated[at + 1] === b);
    if (match >= 0) return { at, length: 2, order: match % 2 ? "either" : "rowFirst" };
  }
  const isSquare = stated[0] === rows && (rows === cols || stated.length === 1);
  if (isSquare && stated.length !== 2) return { at: 0, length: 1 };
}
