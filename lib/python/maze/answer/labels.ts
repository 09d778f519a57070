/** What a program calls the parts of its answer, and what those words say of them. */
import type { Program } from "../../judge/program.ts";
import type { Part } from "./claim.ts";
import { channelOf, type Form } from "./form.ts";

/** By place in a returned tuple ("" for the whole) its expression. `printed` and `drawn` name a list and a table. */
export type Labels = Record<string, string>;

const BARE_PRINT = /\bprint\(\*?(?:self\.)?(\w+)(?:\[::-1\])?\)/g;
const TABLE_PRINT = /\bprint\(.*?(\w+)\[\w+\]|\bfor \w+ in (\w+):\s*(?:for .*\s*)?print\(/g;
const NO_LIST = /^(row|line|[a-z]|.*(maze|grid|count|dist|cost|time).*)$/i;
const STATISTIC =
  /visit|explor|expan|nodes|seen|closed|order|travers|iterat|time|elapsed|memory|frontier|queue|stack|current|^marks$|訪問|探索/i;
export const PATH = /path|route|solution|way|camin|ruta|経路|道|路[径徑]|경로/i;
/** A table by such a name is meant to show the path, and not all that was visited. */
const SOLUTION = /^(self\.)?(sol(ution|n)?|blank)(_?(maze|grid|mat\w*))?$/i;
export const LENGTH = /len|dist|cost|moves|steps|short|min|歩|距離|手数|長/i;
export const MOVES = /moves|steps|歩数|手数/i;
export const COUNT = /count|cnt|ways|paths|routes|通り/i;
export const DENIAL =
  /\b(no|not|none|cannot|fail\w*|(im|un)\w+ble|stuck)\b|n't|ません|ない|なし|不可|失敗|없|没有|无/i;
/** A denial that can only be of a way. */
export const NO_WAY =
  /\bno (valid |possible )?(solution|path|way|route|exit|goal)|not (found|solvable|reachable|exist)|n't exist|un(solvable|reachable)|(can't|cannot) (be )?(solve|reach)|見つかりません|(到達|解)でき(ません|ない)|[没沒]有路|无路|no (hay|tiene|existe) (camino|sali|soluc)|sem (caminho|sa[ií]da|solu)/i;
export const SUCCESS =
  /\b(yes|true|found|possible|reach\w*|success\w*|solved)\b|ました|到[達着]|可能|成功/i;

export function labelsOf(program: Program, entry: string): Labels {
  const code = program.reachOf(entry);
  const printed = [...code.matchAll(BARE_PRINT)].map(([, name]) => name);
  const [name, ...others] = new Set(printed.filter((each) => !NO_LIST.test(each)));
  const [drawn, ...tables] = new Set([...code.matchAll(TABLE_PRINT)].map(([, a, b]) => a ?? b));
  return {
    ...program.definition(entry)?.returns,
    ...name && others.length === 0 && { printed: name },
    ...drawn && tables.length === 0 && SOLUTION.test(drawn) && { drawn },
  };
}

/** A label as the card shows it, if it has any words. */
export function nameOfPart(label: string): string | undefined {
  return /\p{L}/u.test(label) ? label.replaceAll("#", "…") : undefined;
}

export function isSolution(key: string, label: string): boolean {
  return SOLUTION.test(label) && / drawn (?!0|false)/.test(key);
}

/** Whether a part's own words say that it is a count of effort or a trace, and not the answer. */
export function isStatistic(key: string, label: string): boolean {
  // A table of distances is often called `visited`, and the goal's node `current`.
  if (key === "returned" && /\[.*\]|^current\w*\./.test(label)) return false;
  return STATISTIC.test(label) && !/path|route|dist/i.test(label.replace(/path ?find\w*/i, "")) ||
    /^len\((visit|explor|seen|closed)/.test(label);
}

export function isDeclared(form: Form, { label, isDerived }: Part): boolean {
  if (form.kind === "drawing" && isSolution(form.key, label)) return true;
  if (isDerived || isStatistic(form.key, label)) return false;
  if (channelOf(form) === "returned") return true;
  if (form.kind === "path") return PATH.test(label);
  const words = form.kind === "count" ? COUNT : form.kind === "number" && LENGTH;
  return words && channelOf(form) === "printed" && (words.test(label) || label === "#");
}
