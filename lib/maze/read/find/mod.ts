import { lineFinder } from "../../../source/lines.ts";
import { MAX_COST } from "../../maze.ts";
import { largest, most } from "../counting.ts";
import { COSTS_LEGEND } from "../roles/costs.ts";
import { isProse, knownShare, sampleOf, shapeOf, tokensOf } from "../row_shape.ts";
import type { Candidate, Row } from "../types.ts";
import { canonical, isToken, NAMES } from "../vocabulary.ts";
import { findBlocks } from "./blocks.ts";
import { findLiterals } from "./literals.ts";
import { findWallList } from "./wall_list.ts";

const MAX_GRIDS = 12;

const [OTHER, SLIGHT, STRANGE, USUAL] = [0, 1, 2, 3];

/**
 * The first stage: `grids` is everything in the text that could well be the maze, in order.
 * `workings` are a program's other tables, such as `visited`, which need no explaining.
 */
export function findGrids(text: string): { grids: Candidate[]; workings: Candidate[] } {
  const whole = (grids: Candidate[]) => grids.map(unfoldLine).filter((one) => isWhole(one, text));
  const literals = whole(findLiterals(text).filter(({ rows }) => rows[0] && !isSentences(rows)));
  // A text that says its numbers are costs has as good as named its grid.
  const title = COSTS_LEGEND.test(text.slice(0, 200)) ? "grid of costs" : "";
  const blocks = findBlocks(text, literals).map((one) => ({ ...one, name: one.name || title }));
  const all = [...literals, ...whole(blocks)];
  const hasNamed = all.some((grid) => NAMES.maze.test(grid.name) && rankOf(grid, false) === USUAL);
  const ranks = all.map((grid) => rankOf(grid, hasNamed));
  const best = largest([SLIGHT, ...ranks]);
  const listed = best < USUAL && findWallList(text, best === STRANGE);
  if (listed) return { grids: [listed], workings: [] };

  // A grid of strange symbols is not passed over for a smaller one of usual symbols.
  const tallest = largest(all.map(({ rows }, at) => ranks[at] === best ? rows.length : 2));
  const isTall = (at: number) => ranks[at] === STRANGE && all[at].rows.length > tallest;
  const kept = all.filter((_, at) => ranks[at] === best || isTall(at));
  const isCost = (cell: string): boolean =>
    Number.isInteger(+cell) && +cell > 0 && +cell <= MAX_COST;
  const costs = all.find(({ name, rows }) =>
    !kept[2] && /^(cost|weight)/i.test(name) &&
    rows.every(({ text }) => text.split(",").every(isCost))
  );
  const layout = (grid?: Candidate) => `${grid?.rows.map(({ text }) => text.split(",").length)}`;
  const isPriced = (grid: Candidate) => costs && grid !== costs && layout(grid) === layout(costs);
  const priced = kept.find(isPriced);
  const keyOf = ({ rows }: Candidate) => kept[1] && rows.map(({ text }) => text.trim()).join("\n");
  const distinct = new Map(kept.toReversed().map((grid) => [keyOf(grid), grid]));
  const grids = (priced ? [{ ...priced, costs }] : [...distinct.values()])
    .sort((a, b) => +!a.name - +!b.name || a.rows[0].from - b.rows[0].from).slice(0, MAX_GRIDS)
    .map((grid) => ({ ...grid, flaw: grid.flaw ?? laterEdit(text, grid) }));
  const workings = all.filter(({ name, rows }) => NAMES.workings.test(name) && rows.length > 1);
  return { grids, workings: [...kept, ...workings, ...priced ? [costs!] : []] };
}

function isSentences(rows: Row[]): boolean {
  return most(rows.slice(0, 9), ({ text }) => {
    const tokens = tokensOf(sampleOf(text));
    return isProse(text) && !(/[=:]/.test(text) ? tokens.every(isToken) : most(tokens, isToken));
  });
}

/** One row is a maze only if something says so: marks, a size, a name, or nothing else around. */
function isWhole({ rows, form, header, name }: Candidate, text: string): boolean {
  if (rows.length > 1 || header || name.endsWith("costs")) return true;
  const row = rows[0].text;
  if (knownShare(row) < 0.6) return false;
  if (row.length + 8 >= text.trim().length) return true;
  if (form === "strings") return row.length > 1 && /S.*[GE]|[GE].*S/.test(row.slice(0, 5000));
  return form === "lists" || NAMES.maze.test(name) || /[SG]/i.test(row);
}

function rankOf({ rows, name, header, flaw, form }: Candidate, hasNamed: boolean): number {
  const sample = rows.slice(0, 12).map(({ text }) => sampleOf(text.trim())).filter(Boolean);
  const named = NAMES.maze.test(name);
  const isOther = NAMES.workings.test(name) || NAMES.cells.test(name);
  if (isOther && (!named || /visit|dist|sol|expect|result|stack/i.test(name))) return OTHER;
  // Beside a grid that is called a maze, a narrow one, or one with no name or start, is a program's.
  const isNameless = !name && !header && !rows.some(({ text }) => /[SsA]/.test(text));
  const isNarrow = sample.every((text) => /^[^,]+,[^,]+$|^..?$/.test(text));
  if (hasNamed && !named && (isNameless || isNarrow)) return OTHER;
  // Code that is commented out, and a banner, are no maze.
  if (form === "lines" && sample.every((text) => /^(#|\/\/)( .*[[\](){}]|-{9})/.test(text))) {
    return OTHER;
  }
  // As in [[0] * W for _ in range(H)], which is a table to fill in.
  if (flaw && sample.every((text) => /^[-\w]+$|^'.'$|^"."$/.test(text))) return SLIGHT;
  const isPairs = sample.every((text) =>
    /^([^:,]+: ?)?[-+]?\d+ *[, ]([^:,]+:)? *[-+]?\d+$/.test(text)
  );
  if (named || (header && !isPairs)) return USUAL;
  if (isPairs && /[-2-9]/.test(sample.join()) && (rows[2] || /,/.test(sample[0]))) return OTHER;
  const isSmall = isPairs || sample.every((text) => canonical(text).length < 3);
  if (rows.length === 1 || (isSmall && !sample.some((text) => /[SG]/.test(text)))) return SLIGHT;
  if (most(sample, (text) => knownShare(text) >= 0.6)) return USUAL;
  return new Set(sample.map(shapeOf)).size === 1 ? STRANGE : SLIGHT;
}

/** Unfolds a maze typed on one line, such as `S../.#./..G` or `0,1;0,0`. */
function unfoldLine(candidate: Candidate): Candidate {
  const [row, second] = candidate.rows;
  if (second || candidate.header || /":|costs$/.test(row.text + candidate.name)) return candidate;
  for (const separator of ["\\n", "/", ";", "|", "-", ",", " "]) {
    const pieces = row.text.trim().split(separator, 5000).map((piece) => piece.trim());
    if (pieces.at(-1) === "") pieces.pop();
    const even = pieces.every(({ length }) => length === pieces[0].length);
    const isBreak = separator === "/" || separator === "\\n" || (even && !pieces.some(isToken));
    if (pieces.length > 1 && isBreak) {
      return { ...candidate, rows: pieces.map((text) => ({ ...row, text })) };
    }
  }
  return candidate;
}

/** Code that surely changes the grid leaves no reading worth showing. The audit finds the rest. */
function laterEdit(text: string, { name, rows, span }: Candidate): Candidate["flaw"] {
  const [from, to] = span ?? [rows[0].from, rows.at(-1)!.to];
  const rest = `${text.slice(Math.max(0, from - 20), from).padStart(20)}@${text.slice(to)}`;
  // A search marks cells too, but never by a fixed row and column.
  const fixed = String.raw`\n[ \t]{0,8}${
    name || "@"
  }\[[-\d:]{1,12}(\]\[|, ?)[-\d:]{1,12}\] *=(?!=)`;
  const flipped = String.raw`1 ?- ?(np\.array\(@|${
    name || "@"
  }$)|@\]\)?(\.T\b|\.transpose|\[::-1|';?$)`;
  const at = rest.search(new RegExp(`${fixed}|${flipped}`, "mu"));
  if (at >= 0) return { code: "computed", line: lineFinder(text)(to + Math.max(0, at - 20)) };
}
