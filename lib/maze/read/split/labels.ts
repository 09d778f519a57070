import { sampleOf, tokensOf } from "../row_shape.ts";
import { most } from "../counting.ts";
import { isBlank, rewrite } from "../rows.ts";
import type { Row } from "../types.ts";
import { canonical, isToken } from "../vocabulary.ts";

/** Strips the marks that quote a passage or make it a comment. */
export function withoutPrefix(rows: Row[]): Row[] {
  const quoted = /^\s{0,40}(?:>+|\/\/+)(?: |$)/;
  // These are cells too, so they are a prefix only before a row that has no spaces of its own.
  const listed = /^\s{0,40}[#*%-] (?=\S{2,}\s*$)/;
  const prefix = [quoted, listed].find((pattern) =>
    rows.length > 1 && rows.every((row) => isBlank(row) || pattern.test(row.text))
  );
  const isMaze = prefix === listed && !rows.some(({ text }) => /[.0]/.test(text));
  return prefix && !isMaze ? rewrite(rows, (text) => text.replace(prefix, "")) : rows;
}

const TABLE_RULE = /^[-=+|:─-╿ ]*[-=─━═][-=+|:─-╿ ]*$/;
const BAR = /[|│┃║]/g;

/** Strips the rules and outer bars of a Markdown table, a boxed table or a frame, if it is one. */
export function withoutBorders(rows: Row[]): Row[] | undefined {
  const isRule = ({ text }: Row): boolean =>
    /[-=─━═]{2}|^\s*\|:?-:?\|/.test(sampleOf(text)) && TABLE_RULE.test(sampleOf(text));
  if (rows.length > 1 && /^\s*\|/.test(rows[1].text) && isRule(rows[1])) {
    rows = rewrite(rows, (text) => text.replace(/(\*\*|`)([^\s|*`]{1,5})\1/g, "$2"));
  }
  const inner = rows.filter((row) => !isRule(row) && !isBlank(row));
  const boxes = inner.slice(0, 24).map(({ text }) => sampleOf(text.trim()).split(BAR));
  const isTable = boxes.every((row) => row.length > 1) &&
    most(boxes.flat(), (box) => isToken(box.trim())) &&
    boxes.some((row) =>
      row.some((box) => /^ +\S+ +$|\d/.test(box)) ||
      (inner.length < rows.length && row.includes("#"))
    );
  const isFrame = inner.length < rows.length &&
    boxes.every((row) => row.length === 3 && !row[0] && !row[2]);
  if (inner.length === 0 || !(isTable || isFrame)) return;
  // Markdown insists on a header row, which people leave empty.
  const blankHeader = rows.length > 2 && isRule(rows[1]) && /^[|\s]*$/.test(rows[0].text);
  return rewrite(inner.slice(blankHeader ? 1 : 0), (text) => {
    const plain = text.replace(/[│┃║]/g, "|").trim();
    return plain.slice(+plain.startsWith("|"), plain.endsWith("|") ? -1 : undefined);
  });
}

/** Rulers wrap after 9, and spreadsheet letters carry on past Z in a way that adds nothing here. */
function counts(labels: (string | undefined)[]): boolean {
  const places = labels.slice(0, 26).map((label = "") =>
    /^[a-z]$/i.test(label)
      ? parseInt(label, 36) - 10
      : Number(/^\D{0,12}(\d+)\]?$/.exec(label)?.[1])
  );
  const [first] = places;
  return first <= 1 && places.every((place, at) => [at + first, (at + first) % 10].includes(place));
}

const ROW_LABEL = /^( {0,40}["[]?(?:row ?|r)?\d{1,4}(?:"|,\]|行目)?)( *[,;\t|]|[:.)]? |:)/i;

/** Strips a header of column numbers or letters, and a column of row numbers. */
export function withoutLabels(rows: Row[]): Row[] {
  if (rows.length < 2) return rows;
  const first = rows.findIndex(({ text }) => /[^\s,;]/.test(text));
  const rest = rows.slice(first);
  if (first > 0) return withoutLabels(rest) === rest ? rows : withoutLabels(rest);
  const top = sampleOf(rows[0].text.trim());
  const tokens = tokensOf(top).map(canonical).filter(Boolean);
  const names = tokens.length > 1 ? tokens : [...top];
  const header = [names, names.slice(1)].find((labels) => labels.length > 1 && counts(labels));
  const labelOf = ({ text }: Row) => ROW_LABEL.exec(text)?.[1].replace(/["\s[\],]|行目/g, "");
  const rowLabels = (from: number): boolean => counts(rows.slice(from, from + 26).map(labelOf));
  // Three labels could be cells, as in 0, 1, 2, unless something else sets them apart.
  const digits = (from: number): boolean =>
    rows.slice(from).some(({ text }) => /\d/.test(sampleOf(text).replace(ROW_LABEL, "")));
  const cornered = /^(""|\s*)[,;\t|]|^ {2}/.test(rows[0].text) && rows.length > 2 && rowLabels(1);
  const lettered = /^[a-z]/i.test(header?.[0] ?? "") && (header!.length > 2 || /\d/.test(top));
  const titled = tokens.length > 1 && new Set(tokens).size === tokens.length &&
    tokens.every((token) => /\p{L}/u.test(token) && !isToken(token)) && /[,;\t|]/.test(top);
  const hasHeader = titled || header !== undefined &&
      (header.length > 3 || cornered || lettered || (header.length > 2 && !digits(1)));
  const body = hasHeader ? rows.slice(1) : rows;
  const numbered = rowLabels(+hasHeader) && body.every(({ text }) => ROW_LABEL.test(text)) &&
    (body.length > 3 || cornered || /^\s*(r|\[|\d+[:行])/i.test(body[0].text) ||
      (body.length > 2 && !digits(+hasHeader)));
  if (!numbered) return body;
  const blanked = (label: string) => /[,;\t|]$/.test(label) ? "" : " ".repeat(label.length);
  return rewrite(body, (text) => text.replace(ROW_LABEL, blanked));
}
