import { type Line, linesOf } from "../lines.ts";
import { type Drawing, type DrawingLanguage, NONE } from "./drawing.ts";

const START =
  /^[ \t]*(?:(?:graph|flowchart)[ \t]+(?:TB|TD|BT|LR|RL)\b|flowchart[ \t]*$|graph[ \t]*\n(?=.*--))/m;

const DRAWING_ONLY =
  /^(?:$|%%|(?:style|classDef|class|linkStyle|click|subgraph|direction|accTitle|accDescr)\b|end$)/;
const NODE =
  /\s*([\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*)\s*(?:[[({>]+[/\\]?\s*(?:"([^"]*)"|([^\])}]*?))\s*[/\\]?[\])}]+)?(?::::\w+)?\s*(&)?/uy;
/** `-->`, `---|4|` or `-- 4 -->`, in solid, dotted or thick lines. */
const LINK =
  /\s*(<)?(?:(?:-{2,}>|-{3,}|={2,}>|={3,}|-\.+->?|~{3,})|(?:--|==|-\.)\s*(.+?)\s*(?:-{2,}>|-{3,}|={2,}>|={3,}|\.-+>?))(?:\s*\|([^|]*)\|)?/y;

const MAX_STATEMENT = 2000;

/**
 * The flowcharts in Mermaid's language, with or without Markdown around them. Mermaid's own parser
 * comes only with its renderer, which is a megabyte and needs a DOM.
 */
export const MERMAID: DrawingLanguage = {
  fits: (text) => /graph|flowchart/.test(text) && START.test(text),
  read(text, open) {
    const loose: Line[] = [];
    let drawing: Drawing | undefined;
    for (const { text: whole, line } of linesOf(text)) {
      const [opening] = /graph|flowchart/.test(whole) && START.exec(`${whole}\n--`) || [];
      if (opening) drawing = open(line);
      const written = whole.slice(opening?.length).replace(/%%.*|\s{2,}/g, " ");
      for (const piece of written.includes(";") ? written.split(";") : [written]) {
        const text = piece.trim();
        if (DRAWING_ONLY.test(text)) continue;
        if (!drawing || text.length > MAX_STATEMENT || !addChain(drawing, text, line)) {
          loose.push({ text, line });
        }
      }
    }
    return { loose };
  },
};

/** Adds `A --> B & C --> D`, unless some of it is not understood. */
function addChain(drawing: Drawing, text: string, line: number): boolean {
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const groups: RegExpExecArray[][] = [];
  const links: RegExpExecArray[] = [];
  for (;;) {
    const group: RegExpExecArray[] = [];
    do {
      const node = take(NODE);
      if (!node) return false;
      group.push(node);
    } while (group.at(-1)![4]);
    groups.push(group);
    if (at === text.length) break;
    const link = take(LINK);
    if (!link) return false;
    links.push(link);
  }
  for (const group of groups) {
    for (const { 1: id, 2: quoted, 3: plain } of group) {
      const label = quoted ?? plain;
      drawing.node(id, label ? { label } : NONE, line, NONE);
    }
  }
  links.forEach(({ 0: whole, 1: back, 2: inside, 3: label = inside }, index) => {
    const attributes = {
      label: label?.replaceAll('"', ""),
      dir: !back && />\s*(\|.*)?$/.test(whole) ? "forward" : "none",
      style: whole.includes("~~~") ? "invis" : undefined,
    };
    for (const from of groups[index]) {
      for (const to of groups[index + 1]) drawing.edge(from[1], to[1], attributes, line);
    }
  });
  return true;
}
