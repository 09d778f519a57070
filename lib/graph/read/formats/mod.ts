import { DOT } from "../../../source/drawing/dot.ts";
import { MERMAID } from "../../../source/drawing/mermaid.ts";
import type { Findings } from "../types.ts";
import { findInCode, findInProlog } from "./code.ts";
import { findInDrawing } from "./diagram.ts";
import { findInLines } from "./lines.ts";
import { findInYaml } from "./yaml.ts";

interface Format {
  fits(text: string): boolean;
  find(text: string): Findings;
  isCode?: boolean;
}

/** Prolog opens, after any comments, with a fact or a rule. */
const CLAUSE = /^(?:\s|%.*\n)*(?:[a-z]\w*\(.{1,200}?\) ?(?:\.\s|:-)|:- )/;
const CALL = /\w\(.{0,200}\);/;
/** A program shows what it is well within this much. The dots keep the cut from ending a line. */
const openingOf = (text: string): string =>
  text.length > 50_000 ? `${text.slice(0, 50_000)}…` : text;
/** Words and marks that typed lines and tables do not have. */
const PROGRAM =
  /^[ \t]{0,40}(?:def|class|import|from \S+ import|#include|function|const|let|var|public|package|using|return|<\w.*>)\s|[{([] *$|[[{(].{0,80} for \w.{0,40} in |\w\(.{0,200}\);$/m;

/** The first format that fits and yields a graph is taken. */
export const FORMATS: Format[] = [
  {
    fits: (text) =>
      DOT.fits(text) && /--|->/.test(text) && !(text.includes(");") && CALL.test(text)),
    find: (text) => findInDrawing(DOT, text),
  },
  { fits: MERMAID.fits, find: (text) => findInDrawing(MERMAID, text) },
  { fits: (text) => CLAUSE.test(openingOf(text)), find: findInProlog, isCode: true },
  { fits: (text) => /[[{]|\([^(\n]{0,200},/.test(text), find: findInCode, isCode: true },
  {
    fits: (text) => /:[ \t]*\n(?: +\S|- )|^- \S+:/m.test(text),
    find: findInYaml,
  },
  { fits: (text) => !PROGRAM.test(openingOf(text)), find: findInLines },
];
