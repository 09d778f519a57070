import { MAX_SIDE } from "../../maze.ts";
import { withoutComment } from "../row_shape.ts";
import { rewrite } from "../rows.ts";
import type { Candidate, Refusal, Row } from "../types.ts";
import { NAMES } from "../vocabulary.ts";

/** A little past the most rows that any maze is drawn with, which is enough to refuse it. */
const MAX_ROWS = MAX_SIDE * 4;

/** A flat list, a string, or any `other` bracket. `gap` is the code since the item before. */
export type Item = { kind: "list" | "string" | "other"; row: Row; opener: string; gap: string };

/** A pair of brackets, or the whole text, and the items directly inside. */
export type Group = Opening & { name: string; items: Item[] };
type Opening = { bracket: string; at: number; line: number; gap: string };

export function newGroup(opening: Opening, parent?: Group): Group {
  // Every grid in a list of grids goes by the list's name.
  const isNext = parent?.items.at(-1)?.kind === "other" &&
    /^\s*,\s*$/.test(opening.gap.slice(0, 200));
  const inherited = parent && (parent.items.length === 0 || isNext) ? parent.name : "";
  return { ...opening, name: nameIn(opening.gap) || inherited, items: [] };
}

/** The variable or key that a gap ends by assigning to. */
export function nameIn(gap: string): string {
  const statement = gap.slice(-120).trimEnd().split(/[\n;]/).at(-1)!;
  // Rows that are added to a list go by its name. What is handed to a search is not its result.
  const [, owner, call = ""] = /(?:(\w+)\.)?(\w+)$/.exec(statement) ?? [];
  if (owner && /^(append|add|push(_back)?)$/i.test(call)) return owner;
  if (NAMES.workings.test(statement.trim().split(/\W/)[0]) && /maze|[bd]fs|solve/i.test(call)) {
    return "";
  }
  const assigned = /([\p{L}\w]+)["']?\s*(?::[^=]*)?(?:=|<-)[^=]*$/u.exec(statement);
  return (assigned ?? /([\p{L}\w]+)["']?\s*:[^:]*$/u.exec(statement))?.[1] ?? "";
}

/** The words in a gap. Rows of one grid have none between them, or the same ones each time. */
function wordsIn(gap: string): string {
  return gap.length > 2000 ? gap.trim().slice(0, 200) : gap.replace(/\.\w+|[^\p{L}]/gu, "");
}

function continues(previous: Item, item: Item): boolean {
  if (item.kind !== previous.kind || /^\s*\n\s*\n\s*$/.test(item.gap.slice(0, 200))) return false;
  if (item.kind === "list" && item.opener !== previous.opener) return false;
  // The words before an item in its own statement, such as `vec` or `grid.add`.
  return ["", wordsIn(previous.gap.slice(-200).split(/[\n;,]/).at(-1)!)].includes(
    wordsIn(item.gap),
  );
}

/** Gathers a group's items into grids. `tail` is the code between the last and `end`, if it closes. */
export function runsIn(group: Group, tail: string, end?: number): Candidate[] {
  const { items } = group;
  const rows = items.filter((item) => item.kind !== "other");
  if (rows.length === 0) return [];
  // One list of rows, as against a block of code or a call's arguments.
  const isPlain = ({ gap }: Item): boolean => !/[=:;]/.test(gap.slice(0, 200));
  if (group.bracket === "[" || (group.bracket === "{" && items.every(isPlain))) {
    const list = candidateOf(rows, group.name);
    if (end === undefined) return [{ ...list, flaw: { code: "unclosed", line: group.line } }];
    return [{ ...list, span: [group.at, end], flaw: flawIn(items, tail) }];
  }
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && continues(items[index - 1], item)) runs.at(-1)!.push(item);
    else runs.push([item]);
  });
  return runs.filter(([first]) => first.kind !== "other").flatMap((run) => {
    const name = nameIn(run[0].gap) || (run[0] === items[0] ? group.name : "");
    return run.length === 1 && run[0].kind === "list"
      ? unfolded(run[0], name)
      : [candidateOf(run, name)];
  });
}

/** Anything in a list that is not a row would otherwise be skipped, and the maze change shape. */
function flawIn(items: Item[], tail: string): Refusal | undefined {
  const gaps = [...items.map(({ gap }) => gap), tail];
  for (const [index, whole] of gaps.entries()) {
    // Code copied from a page can bring its line numbers along.
    const gap = (whole.length > 2000 ? whole.trim().slice(0, 200) : whole)
      .replace(/\n *\d+(?=[ \t])/g, "\n");
    const { kind, row: { line } } = items[Math.min(index, items.length - 1)];
    if (/(\.\.\.|…)[ \t]*(,|\n)/.test(gap)) return { code: "elided", line };
    const repeated = /^\s*(\*|\[.*:)/.test(gap) && items[index - 1];
    if (repeated) return { code: "computed", line: repeated.row.line };
    if (/["']/.test(gap)) return { code: "unclosed", line };
    const variable = index === items.length ? /,\s*\w/ : /(^|,)\s*\w+\s*,/;
    if (kind === "other" || variable.test(gap) || /\bfor\b/.test(gap)) {
      return { code: "computed", line };
    }
  }
}

function candidateOf(items: Item[], name: string): Candidate {
  const rows = items.map(({ row }) => row);
  if (items[0].kind === "list") return { form: "lists", name, rows: rewrite(rows, onOneLine) };
  const lines = rows.flatMap((row) =>
    row.text.replaceAll("\\t", "\t").split(/(?:\\r)?\\n/, MAX_ROWS)
      .filter((text) => text !== "" || row.text === "").map((text) => ({ ...row, text }))
  );
  return { form: "strings", name, rows: lines };
}

function onOneLine(text: string): string {
  if (/#|\/\//.test(text) && text.includes("\n")) text = text.replace(/[ \t](#|\/\/) .*/g, "");
  return text.replaceAll("\n", " ").trim().replace(/,$/, "");
}

/** A flat list is a grid if semicolons or line ends fold it into rows, as in MATLAB. */
function unfolded({ row: list, opener }: Item, name: string): Candidate[] {
  const isMatrix = opener === "[";
  if (!isMatrix && list.text.includes(";")) return [];
  const lines = cut(list, /\n/).map((row, index) => ({ ...row, line: row.line + index }));
  const rows = rewrite(lines, withoutComment).flatMap((row) => cut(row, /;/));
  const filled = rewrite(rows, (text) => text.trimEnd().replace(/,$| \.\.\.$/, ""))
    .filter(({ text }) => text !== "");
  if (filled.length > 1) return [{ form: isMatrix ? "matrix" : "lines", name, rows: filled }];
  // Strings of one character each are the rows of a maze one column wide.
  const isColumn = /^\s*["']/.test(list.text) && list.text.includes(",");
  return isColumn ? [{ form: "lists", name, rows: cut(list, /,/) }] : [];
}

function cut(row: Row, separator: RegExp): Row[] {
  let to = row.from - 1;
  return row.text.split(separator, MAX_ROWS)
    .map((text) => ({ text, line: row.line, from: to + 1, to: to += 1 + text.length }));
}
