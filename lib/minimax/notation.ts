/** A tree in brackets: the form in links and in the editor, and as people type it by hand. */
import { attempt, type Draft, fail, labelled, settle, turnOf } from "./draft.ts";
import { fractionNear } from "./fractions.ts";
import type { Turn } from "./search.ts";
import { type GameTree, MAX_DEPTH, opponentOf } from "./tree.ts";
import { parseValue, plainSigns } from "./values.ts";

/**
 * A turn is written only where it is not the usual one. `lines` gives the root's children one each.
 *
 * @example
 * ```ts
 * formatTree(treeOf("MIN(left=(3 12), chance(1/2: 4, 1/2: 6))"));
 * // "min[left=[3,12],chance[0.5:4,0.5:6]]"
 * ```
 */
export function formatTree(tree: GameTree, lines?: boolean): string {
  const comma = lines ? ", " : ",";
  function write(node: GameTree, usual?: Turn): string {
    const { kind, children, name, probability } = node;
    const before = (probability === undefined ? "" : `${writeNumber(probability)}:`) +
      (name === undefined ? "" : `${PLAIN_NAME.test(name) ? name : JSON.stringify(name)}=`);
    if (kind === "leaf") return before + writeNumber(node.value!);
    // Under a chance node, books differ on whose turn it is.
    const parts = children.map((child) =>
      write(child, kind === "chance" ? undefined : opponentOf(kind))
    );
    const isTall = lines && node === tree && !children.every(isLeaf);
    const inside = isTall ? `\n  ${parts.join(",\n  ")}\n` : parts.join(comma);
    return `${before}${kind === usual ? "" : kind}[${inside}]`;
  }
  // Pasted without its turn, one row of leaves could be those of a deeper tree.
  return write(tree, lines && tree.children.every(isLeaf) ? undefined : "max");
}

const isLeaf = ({ kind }: GameTree): boolean => kind === "leaf";
const PLAIN_NAME = /^[A-Za-z_]\w*$/;

/** As short as it can be without rounding: a third is `1/3`. */
export function writeNumber(value: number): string {
  if (!Number.isFinite(value)) return value < 0 ? "-inf" : "inf";
  if (Number.isSafeInteger(value)) return `${value}`;
  const [top, bottom] = fractionNear(value, 1e-12);
  const fraction = `${top}/${bottom}`;
  if (top / bottom === value && `${value}`.length > Math.max(12, fraction.length)) return fraction;
  return `${value}`.replace("e+", "e");
}

/** The tree that {@link formatTree} wrote. It throws a `RangeError` for any text that is not one. */
export function treeOf(text: string): GameTree {
  const read = attempt(() => settle(parseNotation(text), "max"));
  if (!read.ok) throw new RangeError(`Expected a tree in brackets, got ${read.error.code}`);
  return read.value;
}

interface Token {
  text: string;
  line: number;
  /** Whether a space comes before it. */
  spaced: boolean;
  /** It was in quotes, so it is a name whatever it says. */
  quoted?: boolean;
}

const TOKEN =
  /(\s*)(?:("(?:[^"\\\n]|\\.){0,200}")|'([^'\n]*)'|([()[\]{},;:=]|[^\s()[\]{},;:="']+|\S))/gy;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

function tokensOf(text: string, line: number): Token[] {
  const tokens: Token[] = [];
  // Full-width punctuation is folded outside quotes only, so that names stay as they are.
  const plain = text.replace(
    /("(?:[^"\\\n]|\\.){0,200}")|[^"]+/g,
    (run, name) => name ?? plainSigns(run),
  );
  for (const [, space, double, single, bare] of plain.matchAll(TOKEN)) {
    if (space) line += space.split("\n").length - 1;
    const text = bare ?? single ?? unquoted(double, line);
    tokens.push({ text, line, spaced: space !== "", quoted: bare === undefined });
  }
  return tokens;
}

function unquoted(quoted: string, line: number): string {
  try {
    return JSON.parse(quoted);
  } catch {
    fail("unexpected", line, quoted);
  }
}

/**
 * Reads `[[3,12],[2,4]]`, `((3 12) (2 4))`, `A(B(3,12),C(2,4))` and `(A (B 3 12) (C 2 4))`. Before
 * any node may stand `0.5:` for its probability, `name=`, and `max`, `min` or `chance`.
 */
export function parseNotation(text: string, firstLine: number = 1): Draft {
  const tokens = tokensOf(text, firstLine);
  let at = 0;
  const sign = (ahead = 0): string => tokens[at + ahead]?.quoted ? "" : tokens[at + ahead]?.text;
  const opens = (ahead = 0): boolean => Object.hasOwn(CLOSERS, sign(ahead));
  const numberHere = (): number | undefined => parseValue(sign() ?? "");
  const isWord = (ahead = 0): boolean =>
    tokens[at + ahead] !== undefined && /^$|^[\p{L}_△▲▽▼]/u.test(sign(ahead)) &&
    parseValue(sign(ahead)) === undefined;
  const unexpected = (): never => fail("unexpected", tokens[at].line, tokens[at].text);

  function node(depth: number, opener?: Token): Draft {
    const expectMore = (): Token =>
      tokens[at] ?? fail(opener ? "unclosed" : "noTree", opener?.line, opener?.text);
    const { line } = expectMore();
    if (depth > MAX_DEPTH) fail("tooDeep", line);
    const own: Partial<Draft> = {};
    if (numberHere() !== undefined && sign(1) === ":") {
      own.probability = numberHere();
      at += 2;
    }
    // In braces, `key:` is a dictionary, which has rules of its own.
    if (sign(1) === "=" || (sign(1) === ":" && opener?.text !== "{")) {
      if (sign(1) === ":" && turnOf(tokens[at].text)) own.turn = turnOf(tokens[at].text);
      else own.name = tokens[at].text;
      at += 2;
    }
    expectMore();
    const value = numberHere();
    // In `1,000` the comma is not between two leaves.
    if (/^0\d\d$/.test(sign())) fail("separators", line);
    if (value !== undefined) return at++, { ...own, children: [], value, line };
    const word = isWord() && opens(1) ? tokens[at++].text : undefined;
    if (!opens()) unexpected();
    const isCall = opener?.text === "[" && sign() === "(" && /^[a-z]\S/.test(word ?? "");
    if (isCall && !turnOf(word!)) fail("computed", line);
    const inner = { ...list(depth), ...own };
    return word === undefined ? inner : labelled(inner, word);
  }

  function list(depth: number): Draft {
    const opener = tokens[at++];
    const head = startsWithHead() ? tokens[at++].text : undefined;
    if (head !== undefined && sign() === ",") at++;
    const children: Draft[] = [];
    const gaps = new Set<boolean>();
    while (sign() !== CLOSERS[opener.text]) {
      children.push(node(depth + 1, opener));
      const [hasComma, afterNumber] = [sign() === ",", children.at(-1)!.value !== undefined];
      if (hasComma) at++;
      if (afterNumber && numberHere() !== undefined) gaps.add(hasComma);
    }
    // In `(3,5 2,5)` the commas may be decimal points.
    if (gaps.size > 1) fail("separators", opener.line);
    at++;
    const draft = { children, line: opener.line };
    if (head === undefined) return draft;
    const [only] = children;
    const isPair = children.length === 1 && only.value !== undefined && only.name === undefined;
    // `("A", [3, 5])` wraps its children, and `(A (3 5))` is read in the same way.
    const wraps = children.length === 1 && !isPair && !only.name && !only.turn;
    return labelled((isPair && !turnOf(head)) || wraps ? only : draft, head);
  }

  /** In `(A (3) (5))` the word names the list. In `(A (3), B (5))` each names what follows it. */
  function startsWithHead(): boolean {
    if (!isWord() || sign(1) === "=" || sign(1) === ":") return false;
    if (!opens(1)) return true;
    if (!tokens[at + 1].spaced) return false;
    for (let ahead = 1, open = 0; at + ahead < tokens.length && open >= 0; ahead++) {
      if (open === 0 && isWord(ahead)) return false;
      open += opens(ahead) ? 1 : /^[)\]}]$/.test(sign(ahead)) ? -1 : 0;
    }
    return true;
  }

  const root = node(0);
  if (sign() === ";" || sign() === ".") at++;
  if (at < tokens.length) unexpected();
  return root;
}
