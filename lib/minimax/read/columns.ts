/** Trees from a spreadsheet: a row for each node, with its parent and its value. */
import { type Line, linesOf } from "../../source/lines.ts";
import { cutTable, type Entry, ERROR_CELL } from "../../source/table.ts";
import { fail, turnOf } from "../draft.ts";
import { parseValue } from "../values.ts";
import { candidates, type Rows } from "./rows.ts";
import type { Declared } from "./types.ts";

const COLUMNS = [
  /^(parent|from|source|親)( ?(node|id|name|ノード))?$/,
  /^(node|child|to|target|name|id|ノード|子)( ?(node|id|name|ノード|名))?$/,
  /^(leaf )?(val(ue)?|score|utility|payoff|値|評価値)$/,
  /^(node )?(type|player|turn|kind|手番|種類)$/,
  /^(p|prob(ability)?|確率)$/,
];
/** Titles may stand above the header. */
const HEADER_WITHIN = 20;

/** `Parent_ID`, `parentId` and `parent (id)` are all "parent id" or "parent". */
const plainHead = (cell: Entry): string =>
  `${cell}`.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/ ?[([].*/, "").replace(/[_-]/g, " ")
    .toLowerCase();

/** The trees under a header that names a parent and a node, or `undefined` if there is none. */
export function columnCandidates(text: string): Declared | undefined {
  const isComment = ({ text }: Line): boolean => /^#[^,;\t]/.test(text) && !ERROR_CELL.test(text);
  const all = linesOf(text).filter(({ text }) => /[\p{L}\d]/u.test(text));
  const lines = all.filter((line) => !isComment(line));
  for (const [start, header] of lines.slice(0, HEADER_WITHIN).entries()) {
    if (!/[,;\t|]/.test(header.text) || header.text.length > 1000) continue;
    const heads = cutTable([header]).rows[0].cells.map(plainHead);
    const places = COLUMNS.map((name) => heads.findIndex((head) => name.test(head)));
    if (places[0] < 0 || places[1] < 0) continue;
    return {
      candidates: candidates(
        "table",
        (rows) => fill(rows, lines.slice(start), heads.length, places),
      ),
      loose: all.filter((each) => each.line < header.line || isComment(each)),
    };
  }
}

/** `places` has the column of each of `COLUMNS`, and the first of the lines is the header. */
function fill(rows: Rows, lines: Line[], width: number, places: number[]): void {
  const table = cutTable(lines);
  if (table.unclear) fail("separators", table.unclear.line);
  for (const { cells, text, line } of table.rows.slice(1)) {
    if (cells.slice(width).some((cell) => cell !== null)) fail("separators", line);
    const isShare = (cell: Entry, at: number): boolean =>
      typeof cell === "number" && cell > 0 && cell < 1 && !places.includes(at);
    if (cells.some(isShare)) fail("unreadProbabilities", line);
    const [parent, name, value, turn, probability] = places.map((place) =>
      `${cells[place] ?? ""}`.replace(/^(-|none|null|#?n\/?an?)$/i, "")
    );
    if (!name || [name, parent].some((cell) => ERROR_CELL.test(cell))) {
      fail("unexpected", line, text);
    }
    if (parent) rows.link(parent, name, line, probability);
    if (value) rows.setValue(name, parseValue(value) ?? fail("unexpected", line, value), line);
    if (turn && !/^(leaf|terminal|root|葉)$/i.test(turn)) {
      rows.of(name, line).turn = turnOf(turn) ?? fail("unexpected", line, turn);
    }
  }
}
