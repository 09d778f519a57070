import type { Line } from "../../../source/lines.ts";
import type { Entry } from "../../../source/table.ts";
import { fromData } from "../../../source/value.ts";
import { placeOf } from "../shapes/fields.ts";
import { Rows } from "../shapes/rows.ts";
import type { Manner, Named } from "../types.ts";
import { foundRows, wordOf } from "./cells.ts";
import { isOneName, neighboursIn } from "./neighbours.ts";

/** What may stand between two nodes, with the cost in it or not: `->`, `--4-->`, `-(4)-`, `to`. */
const ARROW =
  /\s*(<?-+ ?[([]?(?<=[-([]) ?\d+(?:\.\d+)? ?[)\]]? ?-+>|--+ ?\d+(?:\.\d+)? ?--+|-[([]\d+(?:\.\d+)?[)\]]-|<?[-=]+>|<-+|[→↔⇔⇒←>]|--+| to |-(?![\d.]+\s*\)?$)|(?<=\S)-| - )\s*/;
/** Most lines of a large file are like this, and need no further look. */
export const PLAIN_ARROW =
  /^(\w+) ?(<?--?>|→|--|(?<! )-(?=\w*\d|\w+:|\w\b)) ?(\w+(?:(?:: ?| )\d+(?:\.\d+)?)?)$/;
export const HEAD = /^([^:=,()[\]]+?)\s*(?::|=(?=\s*[[({]))(.*)$/;

/** Whether a line is `A -> B` or `A: B C`, as opposed to a row of a table. */
export function markIn(text: string): "arrow" | "list" | undefined {
  const [head] = HEAD.exec(text)?.slice(1) ?? [];
  const [before, arrow] = text.split(ARROW, 2);
  if (head !== undefined && (arrow === undefined || head.length <= before.length)) return "list";
  // In a matrix's row, such as "A - 4 7", a dash is an empty cell.
  if (/^(?:[^\d\s]\S*|-)(?: +(?:[\d.]+|-)){3,}$|^[\d -]* - [\d ]*-(?: |$)/.test(text)) {
    return undefined;
  }
  const isHyphen = arrow === "-" && !text.includes(" -") && !text.includes("- ");
  // A hyphen is part of a name in "Saint-Denis,Paris,4" and in "Cluj-Napoca Arad 4".
  const isInName = isHyphen && /^[^-]*-[^\s,;:=(]+[\s,;]+[^\s\d.,;:=(][^-]*$/.test(text);
  return arrow !== undefined && before && !/[,;\t|]/.test(before) && !isInName
    ? "arrow"
    : undefined;
}

/** Nodes at the even places, and the marks between them at the odd ones. */
type Chain = { parts: string[]; line: number };

function chainsIn(lines: Line[], loose: Line[]): Chain[] {
  const isWorded = ({ text }: Line): boolean =>
    text.includes(" to ") && text.split(ARROW, 2)[1] === " to ";
  const hasMarks = !lines.every(isWorded);
  const chains: Chain[] = [];
  for (const given of lines) {
    const { text, line } = given;
    const plain = PLAIN_ARROW.exec(text);
    if (plain) chains.push({ parts: [plain[1], plain[2], plain[3]], line });
    // Among arrows, a line with "to" in it is a remark.
    else if (hasMarks && isWorded(given)) loose.push(given);
    else {
      const pieces = text.replace(/[,;.]$/, "").split(/[,;]\s*/);
      const isSeveral = pieces.length === 1 || pieces.every((piece) => markIn(piece) === "arrow");
      for (const piece of isSeveral ? pieces : [text]) {
        chains.push({ parts: piece.split(ARROW), line });
      }
    }
  }
  return chains;
}

/** What each mark says: its direction unless that is left open, and any cost within it. */
function meaningsOf(chains: Chain[]) {
  const marks = new Set<string>();
  for (const { parts } of chains) for (let at = 1; at < parts.length; at += 2) marks.add(parts[at]);
  const isOneWay = (mark: string): boolean => /[>→⇒]$/.test(mark) !== /^[<←]/.test(mark);
  const hasArrows = [...marks].some(isOneWay);
  const meanings = new Map([...marks].map((mark) => {
    const isOpen = mark === " to " || (!hasArrows && !/[<↔⇔]/.test(mark));
    return [mark, {
      cost: /\d+(?:\.\d+)?/.exec(mark)?.[0],
      directed: isOpen ? undefined : isOneWay(mark),
      isBack: /^[<←]/.test(mark) && isOneWay(mark),
    }];
  }));
  return { meanings, isDashed: !hasArrows && [...marks].some((mark) => mark.includes("-")) };
}

/** Lines such as `A -> B 4`, `A-B:4, B-C:1` and `A -> B, C`. */
export function readArrows(lines: Line[], loose: Line[]): Named[] {
  const chains = chainsIn(lines, loose);
  if (chains.length === 0) return [];
  const { meanings, isDashed } = meaningsOf(chains);
  const heads = new Set(chains.map(({ parts }) => parts[0]));

  function reading(fansOut: boolean, numberIsCost: boolean, code?: Manner["code"]): Named {
    const rows = new Rows();
    for (const { parts, line } of chains) {
      let from = wordOf(parts[0]);
      for (let at = 1; at < parts.length; at += 2) {
        const { cost, directed, isBack } = meanings.get(parts[at])!;
        let rest = parts[at + 1];
        if (rest.includes(",") && /^\D/.test(rest)) rest = rest.replace(/, ?(?=[\d.]+$)/, " ");
        const ends = isOneName(rest, heads, true) ? [[wordOf(rest)]] : neighboursIn(
          numberIsCost ? rest.replace(/^(\d+)[\s,]+(-?[\d.]+)$/, "$1:$2") : rest,
        );
        for (const end of ends) {
          const to: Entry = end[0] ?? null;
          rows.set(placeOf(0), isBack ? to : from);
          rows.set(placeOf(1), isBack ? from : to);
          for (let more = 1; more < end.length; more++) rows.set(placeOf(more + 1), end[more]);
          if (cost) rows.set(placeOf(Math.max(end.length, 1) + 1), +cost);
          if (directed !== undefined) rows.set("directed", directed);
          rows.end(line);
        }
        if (ends.length === 0 && /\S/.test(rest) && !/^(-|none|null|\[\])$/i.test(rest)) {
          loose.push({ text: parts.join(" "), line });
        }
        if (!fansOut && ends[0]) from = ends[0][0] ?? null;
      }
    }
    return { ...foundRows(rows), is: "edges", manner: code && { code } as Manner };
  }

  const eachOnce = heads.size === chains.length;
  // `1 -> 2 5` gives a cost if every line is like it and it is not one line for each node.
  const mayBeCosts = chains.every(({ parts }) => /^\d+[\s,]+-?[\d.]+$/.test(parts[2]));
  // `A -> B -> C` is a path, or else A's neighbours as a linked list.
  const mayFanOut = eachOnce && chains.length > 2 && chains.some(({ parts }) => parts.length > 3);
  const readings = mayBeCosts && eachOnce
    ? [reading(false, true, "costLast"), reading(false, false, "neighbours")]
    : mayFanOut
    ? [reading(true, false, "neighbours"), reading(false, false, "chain")]
    : [reading(false, mayBeCosts)];
  return [
    ...readings,
    // With a line for each node, those that have no edges are declared too.
    ...eachOnce ? [{ name: "nodes", value: fromData([...heads].map(wordOf), chains[0].line) }] : [],
    ...isDashed ? [{ name: "directed", value: fromData(false) }] : [],
  ];
}
