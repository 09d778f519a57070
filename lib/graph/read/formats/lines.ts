import { type Line, linesOf } from "../../../source/lines.ts";
import { ERROR_CELL } from "../../../source/table.ts";
import { fromData } from "../../../source/value.ts";
import { MAX_EDGES } from "../../graph.ts";
import { refuseFlood } from "../refusal.ts";
import type { Findings, Named } from "../types.ts";
import { is } from "../vocabulary.ts";
import { markIn, PLAIN_ARROW, readArrows } from "./arrows.ts";
import { cellOf, listOf } from "./cells.ts";
import { readTable } from "./layouts.ts";
import { readLists } from "./lists.ts";
import { estimatesIn, isListOfNode, namesHeuristic, settingsIn } from "./settings.ts";

const COMMENT = /^(?:#(?![,;\t])|\/\/|%)\s*/;
/** A rule under a heading or in a Markdown table, the end of the input, or Excel's `sep=`. */
const FILLER = /^(?:[-=|:+\s,;]*|end(?: of input)?|eof|sep=.)$/i;
/** Most lines of a large file are like this, and need no further look. */
const PLAIN_ROW =
  /^[\w.]+([ ,;\t])[\w.]+\1[\d.]+$|^\d(?:[\d\s.,]*\d)?$|^[A-Za-z]{1,2}\d+[ ,;\t][A-Za-z]{1,2}\d+$/;
const NUMBER_FOR_NODE = /^([^\d:=][^:=]*)[:=] *([\d.]+)[,;]?$/;
/** Only a plain row, or a link's list of edges, may be longer. */
const MAX_LINE = 2000;
const MAX_SETTINGS = 20;

/** Typed lines, by what each seems to be. */
interface Sorted {
  arrow: Line[];
  list: Line[];
  row: Line[];
  settings: Line[];
  estimates: Named["value"][];
  named: Named[];
  loose: Line[];
  /** Comments and headings. */
  remarks: Line[];
}

/** Reads typed or exported lines: edges, lists of neighbours, tables, and settings among them. */
export function findInLines(text: string): Findings {
  refuseFlood("\n", text);
  const { arrow, list, row, settings, estimates, named, loose, remarks } = sortLines(respelt(text));
  // `A: 7` among edges is a number for the node, unless the nodes themselves are numbers.
  const numbers: Named["value"][] = [];
  const [lists, rows] = [list, row].map((lines) =>
    lines.filter(({ text, line }) => {
      const match = (text.includes(":") || text.includes("=")) && NUMBER_FOR_NODE.exec(text);
      if (!match) return true;
      numbers.push(pairOf(match, line));
      // `N = 5` may instead count the nodes.
      if (is("nodeCount", match[1])) named.push({ name: "n", value: fromData(+match[2], line) });
      return false;
    })
  );
  // The commonest kind of line is the graph. Lines of the other kinds are not understood.
  const [main, ...others] = [arrow, lists, rows].sort((a, b) => b.length - a.length);
  // No graph has more than a few settings, and each is compared with every list.
  for (const setting of settings.splice(MAX_SETTINGS)) loose.push(setting);
  for (const setting of settings) {
    if (main === lists && isListOfNode(setting, lists)) lists.push(setting);
    else named.push(...settingsIn(setting));
  }
  for (const other of others) for (const each of other) loose.push(each);
  const found = main === rows
    ? readTable(rows, loose)
    : main === lists
    ? readLists(lists.sort((a, b) => a.line - b.line))
    : readArrows(main, loose);
  named.push({ name: "heuristic", value: listOf(estimates) }, { name: "", value: listOf(numbers) });
  const isMostlyProse = loose.length > 3 && loose.length > (main.length + others.flat().length) / 2;
  return { named: isMostlyProse ? [] : [...found, ...named], loose, remarks };
}

/** Two formats of courses and challenges, each a small step from a commoner one. */
function respelt(text: string): string {
  // DIMACS marks each line with a letter.
  const opening = text.slice(0, 10_000);
  if (/^p (?:sp|edge) \d/m.test(opening)) return text.replace(/^(?:p \w+ |[ae] |c\b.*)/gm, "");
  // A node, then "neighbour,cost" for each of its edges.
  const isPaired = /^\d+(?:[ \t]+\d+,\d+){2}/m.test(opening) &&
    !/^\d+[ \t]+\d+\s|[^\d\s,]/m.test(text);
  return isPaired ? text.replace(/\d+,\d+/g, "($&)").replace(/^\d+/gm, "$&:") : text;
}

const pairOf = ([, name, number]: string[], line: number): Named["value"] =>
  listOf([cellOf(name, line), cellOf(number, line)]);

function sortLines(whole: string): Sorted {
  const sorted: Sorted = {
    arrow: [],
    list: [],
    row: [],
    settings: [],
    estimates: [],
    named: [],
    loose: [],
    remarks: [],
  };
  let isUnderHeuristic = false;
  const plainKind = (text: string) =>
    !isUnderHeuristic && PLAIN_ROW.test(text) ? sorted.row : PLAIN_ARROW.test(text) && sorted.arrow;
  linesOf(whole).forEach((given) => {
    if (given.text.length > MAX_EDGES) refuseFlood(",\t ", given.text);
    const plain = plainKind(given.text);
    if (plain) return plain.push(given);
    const { line } = given;
    const written = given.text.trimEnd().replace(/^ +/, "").replace(/ {2,}/g, " ")
      .replace(/^[-*•] (?=[^\d-])/, "");
    if (ERROR_CELL.test(written)) return sorted.loose.push(given);
    const isComment = COMMENT.test(written);
    const [text, remark] = written.replace(COMMENT, "").split(/\s(?:#|\/\/) (.*)/);
    if (remark) sorted.remarks.push({ text: remark, line });
    if (FILLER.test(text)) return;
    const kind = plainKind(text);
    // An edge that is commented out is no remark.
    if (kind) return isComment || kind.push({ text, line });
    if (/^[\d\s.,]+$/.test(text) && !isUnderHeuristic) {
      return isComment || sorted.row.push({ text, line });
    }
    if (text.length > MAX_LINE) {
      for (const piece of text.split(",").map((piece) => piece.trim())) {
        const isArrow = PLAIN_ARROW.test(piece) ||
          (piece.length <= 200 && markIn(piece) === "arrow");
        sorted[isArrow && !isComment ? "arrow" : "loose"].push({ text: piece.slice(0, 200), line });
      }
      return;
    }

    const [label, after = ""] = text.trim().split(/ ?: ?(.*)/);
    const isHeuristic = namesHeuristic(label);
    const words = label.split(" ");
    const isHeading = after === "" && (isComment ||
      (words.length < 4 && !markIn(label) &&
        words.some((word) => /^(edges|roads|graph|map|network|辺)$/i.test(word))));
    if (isHeuristic || isHeading) isUnderHeuristic = isHeuristic;
    const direction = /^(?:graph|type)?[\s:=]*(\S+?)(?: graph)?[:;,]*$/i.exec(text)?.[1] ?? "";
    const table = isHeuristic || (label === "h" && /[=:]/.test(after))
      ? after
      : isUnderHeuristic && text;
    const estimates = estimatesIn(text, table);

    if (is("oneWay", direction) || is("twoWay", direction)) {
      sorted.named.push({ name: "directed", value: fromData(is("oneWay", direction), line) });
    } else if (isHeuristic && !after) return;
    else if (isComment || isHeading) sorted.remarks.push({ text, line });
    else if (estimates) sorted.estimates.push(...estimates.map((match) => pairOf(match, line)));
    else if (settingsIn({ text, line }).length > 0) sorted.settings.push({ text, line });
    else {
      const edges = /^edges$/i.test(label) && after ? after : text;
      sorted[markIn(edges) ?? "row"].push({ text: edges, line });
    }
  });
  return sorted;
}
