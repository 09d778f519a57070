/** Trees typed as text: in brackets, as a row of leaves, an outline, or a line for each node. */
import { type Line, linesOf } from "../../source/lines.ts";
import { cutTable, type TableRow } from "../../source/table.ts";
import { attempt, type Draft, fail } from "../draft.ts";
import { parseNotation } from "../notation.ts";
import { parseValue } from "../values.ts";
import { statementIn } from "./clues.ts";
import { OTHER_NAME } from "./code.ts";
import { readRows, readSets } from "./node_lines.ts";
import { indentOf, readOutline } from "./outline.ts";
import { failed } from "./rows.ts";
import type { Candidate, Spelling } from "./types.ts";

const SETTING =
  /^sep=.$|^\W*(?:(?:(?:max_?)?depth|height|branching(?: factor)?|深さ|分岐数?)\s*[=:は]?\s*\d+\W*)+$/i;
/** What kind of line it is shows in this much, and a pattern may be slow on more. */
const OPENING = 200;
const hasBrackets = ({ text }: Line): boolean =>
  /[[({](.*([\d∞]|inf)|[\s[({]*$)|^\s*[\])}]/.test(text.slice(0, OPENING));

/** The lines that hold the tree: not comments, blank lines, or what `clues.ts` reads. */
function bodyOf(text: string): Line[] {
  return linesOf(text)
    .map(({ text, line }) => ({ text: text.replace(/(^|\s)(#|\/\/).*/, "").trimEnd(), line }))
    .filter(({ text }) => /[^\s,;|│]/.test(text) && !SETTING.test(text.slice(0, OPENING)))
    .flatMap(({ text, line }) => {
      // A bare `MIN` or `root (MAX)` may be a node of an outline.
      const statement = /^\W*\w+\W*$|\(\w+\)/.test(text) ? undefined : statementIn(text)?.text;
      if (!statement) return { text, line };
      const rest = text.replace(statement, "").replace(/^[\s,;:.]+|[\s,;:]+$/g, "");
      return /\d/.test(rest) ? { text: rest, line } : [];
    });
}

/** A line of words, such as "Exercise 3: prune this tree". */
function isProse(line: Line): boolean {
  const text = line.text.slice(0, OPENING);
  return !/[[\]{}]|\([-\d\s,.]*([()]|$)|\w\(|->|=/.test(text) && /^\p{L}/u.test(text) &&
    /\p{Ll}{3}|\p{Script=Han}|\p{Script=Hiragana}|^(MAX|MIN)\W*$/u.test(text) &&
    !/\d[\s,]+-?\d/.test(text);
}

/** Every reading of the text as something typed. The likeliest spelling is the only one tried. */
export function typedCandidates(text: string): Candidate[] {
  const body = bodyOf(text);
  const written = body.slice(
    Math.max(0, body.findIndex((line) => !isProse(line))),
    body.findLastIndex((line) => !isProse(line)) + 1,
  );
  if (written.length === 0) return [];
  const plain = attempt(() => withPlainNumbers(written));
  if (!plain.ok) return failed("flat", plain);
  const data = plain.value;
  const sets = readSets(data);
  if (sets) return sets;
  const one = (spelling: Spelling, line: number, read: () => Draft): Candidate[] => [
    { spelling, line, draft: attempt(read), standing: "likely" },
  ];
  const leaves = data.length === 1 || data.every(({ text }) => !/\d[\s,;]+[-+\d]/.test(text))
    ? leavesIn(data)
    : undefined;
  if (leaves) return one("flat", data[0].line, () => ({ children: leaves, line: data[0].line }));
  const rows = rowsIn(data);
  if (rows) {
    // On lines of their own, the rows may also be one list that was wrapped.
    const [asRows] = one("nested", data[0].line, () => ({ children: rows, line: data[0].line }));
    return [{ ...asRows, standing: data.length > 1 ? "doubtful" : "likely" }];
  }
  const blocks = blocksOf(data.filter((line) => !isProse(line) || /^\s/.test(line.text)));
  const drafts = blocks.flatMap(({ text, line }) =>
    one("nested", line, () => brackets(text, line)).map((found): Candidate =>
      OTHER_NAME.test(/^\s*(\w{4,}) ?=/.exec(text)?.[1] ?? "")
        ? { ...found, standing: "doubtful" }
        : found
    )
  );
  const outline = outlineOf(body);
  if (outline && !(blocks.length === 1 && drafts[0].draft.ok)) {
    return one("outline", outline[0].line, () => readOutline(outline));
  }
  const isBracketed = blocks.every(hasBrackets) &&
    drafts.every(({ draft }) => draft.ok || blocks.length === 1);
  return isBracketed ? drafts : readRows(body);
}

/** A spreadsheet's numbers as `3 2.5`, whatever parts its cells and its decimals. */
function withPlainNumbers(lines: Line[]): Line[] {
  if (lines.some(({ text }) => /[[{]|^\(|[:=>]/.test(text))) return lines;
  const isSheet = lines.some(({ text }) => /\t|"|^[^\s,]+;/.test(text));
  const { rows, unclear } = cutTable(lines);
  const cells = rows.flatMap(({ cells, line }) => cells.map((cell) => ({ cell, line })));
  const words = cells.filter(({ cell }) =>
    typeof cell === "string" && parseValue(cell) === undefined
  );
  const isGrid = rows.length > 1 &&
    rows.every(({ cells }) => cells.length === rows[0].cells.length);
  if (isGrid && words.length === 1 && cells.length > 4 && words[0] !== cells[0]) {
    fail("unexpected", words[0].line, `${words[0].cell}`);
  }
  const isFilled = ({ cells }: TableRow): boolean =>
    cells.filter((cell) => cell !== null).length > 1;
  if (isSheet && words.length === 0 && rows.every(isFilled)) {
    if (unclear) fail("separators", unclear.line);
    return rows.map(({ cells, line }) => ({ text: cells.join(" ").trim(), line }));
  }
  // In `3,5 2,5` the commas may be decimal points.
  const mixed = lines.find(({ text }) =>
    /^[-\d\s,]+$/.test(text) && /\d,\d/.test(text) && /\d\s+-?\d/.test(text)
  );
  return mixed ? fail("separators", mixed.line) : lines;
}

/** The numbers of `3 5 2 9` or `leaves: 3, 5, 2, 9`. */
function leavesIn(lines: Line[]): Draft[] | undefined {
  const leaves = lines.flatMap(({ text, line }, at) =>
    (at === 0 ? text.replace(/^\s*\p{L}[\p{L}\s_()]+[:=]/u, "") : text).split(/[\s,]+|;$/)
      .filter(Boolean).map((word) => ({ children: [], value: parseValue(word), line }))
  );
  return leaves.length > 1 && leaves.every(({ value }) => value !== undefined) ? leaves : undefined;
}

/** Groups of leaves with no brackets round them all: `(3 12) (2 4)`, `3 12 | 2 4`, or one a line. */
function rowsIn(lines: Line[]): Draft[] | undefined {
  if (lines.some(({ text }) => /^\s|[[({] ?[[({]|\d[ ,]*[[({]/.test(text))) return;
  const groups = lines.flatMap(({ text, line }) =>
    text.split(/[\])}][ ,]*[[({]|[;|]| \/ /)
      .map((group) => leavesIn([{ text: group.replace(/^[[({]|[\])}],?$/g, ""), line }]))
  );
  if (groups.length < 2 || !groups.every(Boolean)) return;
  return groups.map((children) => ({ children: children!, line: children![0].line }));
}

/** Joins lines until their brackets close. Line numbers within a block are kept. */
function blocksOf(lines: Line[]): Line[] {
  const blocks: Line[] = [];
  let open = 0;
  let last = 0;
  for (const { text, line } of lines) {
    if (open > 0) blocks.at(-1)!.text += "\n".repeat(line - last) + text;
    else blocks.push({ text, line });
    const bare = text.replace(/"(?:[^"\\]|\\.){0,200}"/g, "");
    open += bare.replace(/[^[({]/g, "").length - bare.replace(/[^\])}]/g, "").length;
    last = line;
  }
  return blocks;
}

/** In `tree = [...]` and `Game tree: [...]`, the words are not the root's name. Lisp quotes a list. */
function brackets(text: string, line: number): Draft {
  const bare = text.replace(/^[\p{L}\w\s]{0,40}(tree|木)[\w ]{0,40}[:=]/iu, "");
  const declared = bare.replace(/^\s*[\w<>:]+ [\w<>: ]*\w ?=/, "");
  return parseNotation(
    declared.replace(/^\s*(?:\(def\w* \S+\s+['`](\([^]*)\)\s*$|['`](?=\())/, "$1"),
    line,
  );
}

/** The lines from the root on, if every one is indented under it. */
function outlineOf(lines: Line[]): Line[] | undefined {
  const start = lines.findIndex((line, at) => at > 0 && indentOf(line) > indentOf(lines[0])) - 1;
  const outline = lines.slice(start);
  const isUnder = (line: Line): boolean => indentOf(line) > indentOf(outline[0]);
  if (
    start < 0 || blocksOf(outline).length < outline.length || !lines.slice(0, start).every(isProse)
  ) return;
  return outline.slice(1).every(isUnder) ? outline : undefined;
}
