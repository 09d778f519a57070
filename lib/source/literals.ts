import { builtin, isBuiltin } from "./builtins.ts";
import { parseNumber, parseString } from "./scalars.ts";
import type { Value, ValueOf } from "./value.ts";

/** A statement of a run: `g.add_edge(1, 2)`, or `g[1][2] = 4` with its target. */
export type Step = { value: Value; target?: Value };

/** A long stretch of plain data: one pair of brackets, or a run of statements with one a line. */
export interface Literal {
  from: number;
  to: number;
  /** What the grammar need not see. The brackets stay, and so does a run's first statement. */
  gap: { from: number; to: number };
  value?: Value;
  steps?: Step[];
  /** Its variables, still to be bound, and whether each is a key, which JavaScript would quote. */
  names: [name: ValueOf<"name">, isKey: boolean][];
}

const OPENING = /[[{]|^[ \t]*(?=[A-Za-z_][\w.]*[([])/gm;
const NAME = /(?:new )?[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*(?:<>)?/y;
const NUMBER = /-?[\d.][\w.]*(?:[-+]\d+)?/y;
/** A comment is passed over only after a comma or a bracket, where it can be nothing else. */
const COMMENT = /(?:# |\/\/).*/y;
const LINE_END = /;?[ \t]*(?=\n|$)/y;
const MAX_DEPTH = 100;

/**
 * Finds the plain data in code, and reads it twenty times as fast as a grammar can. It knows no
 * language, so what it finds counts only where the grammar then agrees that data stands.
 */
export function findLiterals(text: string, minLength: number): Literal[] {
  const scanner = new Scanner(text, minLength);
  for (let from = 0; (OPENING.lastIndex = from) < text.length;) {
    const match = OPENING.exec(text);
    if (!match) break;
    const isRun = !/[[{]/.test(match[0]);
    scanner.moveTo(isRun ? OPENING.lastIndex : match.index);
    if (isRun) scanner.run(match[0]);
    else scanner.value(0);
    from = Math.max(scanner.at, match.index + 1);
  }
  return scanner.found;
}

/** Each method gives `undefined` at the first thing that is not plain data. */
class Scanner {
  readonly found: Literal[] = [];
  at = 0;
  #line = 1;
  #names: Literal["names"] = [];
  #keys = new Map<string, Value>();
  #lastNumber?: ValueOf<"number">;

  constructor(readonly text: string, readonly minLength: number) {}

  moveTo(offset: number): void {
    for (; this.at < offset; this.at++) if (this.text[this.at] === "\n") this.#line++;
    this.#names = [];
  }

  run(indent: string): void {
    const { text, at: from } = this;
    const steps: Step[] = [];
    let [firstEnd, end] = [0, 0];
    do {
      if (steps.length > 0) this.#skipSpace();
      const line = this.#line;
      const left = this.value(0);
      const isAssigned = left?.kind === "index" && text.startsWith(" = ", this.at);
      if (isAssigned) this.at += 3;
      const value = isAssigned ? this.value(0) : left;
      if (!value || !(isAssigned || value.kind === "call") || this.#line > line) break;
      if (this.#take(LINE_END) === undefined) break;
      steps.push({ value, target: isAssigned ? left : undefined });
      end = this.at;
      firstEnd ||= end;
    } while (text.startsWith(indent, end + 1) && /\w/.test(text[end + 1 + indent.length] ?? ""));
    // A literal in the line that ended the run lies after it.
    if (steps.length < 2 || end - from < this.minLength) return;
    const after = this.found.splice(this.#firstFrom(from)).filter((each) => each.from > end);
    const gap = { from: firstEnd, to: end };
    this.found.push({ from, to: firstEnd, gap, steps, names: this.#names }, ...after);
  }

  value(depth: number, inBraces?: boolean): Value | undefined {
    const mark = this.text[this.at];
    if (mark === '"' || mark === "'") return this.#string(mark);
    if (mark === "-" || mark === "." || (mark >= "0" && mark <= "9")) return this.#number();
    if (depth > MAX_DEPTH) return;
    if (mark === "(") return this.#collection(")", depth);
    if (mark !== "[" && mark !== "{") return this.#path(depth);
    const [from, named] = [this.at, this.#names.length];
    const value = this.#collection(mark === "[" ? "]" : "}", depth, inBraces);
    if (value && this.at - from >= this.minLength) {
      const gap = { from: from + 1, to: this.at - 1 };
      this.found.length = this.#firstFrom(from);
      this.found.push({ from, to: this.at, gap, value, names: this.#names.slice(named) });
    }
    return value;
  }

  #firstFrom(offset: number): number {
    return this.found.findLastIndex(({ from }) => from < offset) + 1;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(this.text)
      ? this.text.slice(this.at, this.at = pattern.lastIndex)
      : undefined;
  }

  /** Gives the character after the space. */
  #skipSpace(comments?: boolean): string {
    for (;; this.at++) {
      const mark = this.text[this.at];
      if (mark === "\n") this.#line++;
      else if (comments && (mark === "#" || mark === "/") && this.#take(COMMENT)) this.at--;
      else if (mark !== " " && mark !== "\t") return mark;
    }
  }

  #string(quote: string): Value | undefined {
    const { text, at: from } = this;
    let [at, isEscaped] = [from + 1, false];
    for (let mark; (mark = text[at]) !== quote; at++) {
      if (mark === "\\" && text[at + 1] !== "\n") [at, isEscaped] = [at + 1, true];
      else if (mark === "\n" || mark === undefined) return void (this.at = from + 1);
    }
    this.at = at + 1;
    const value = isEscaped ? parseString(text.slice(from, at + 1))! : text.slice(from + 1, at);
    return { kind: "string", value, line: this.#line };
  }

  #number(): Value | undefined {
    const { text, at: from } = this;
    let [at, value] = [from, 0];
    for (let digit; (digit = text.charCodeAt(at) - 48) >= 0 && digit <= 9; at++) {
      value = value * 10 + digit;
    }
    if (at > from && at < from + 15 && ",)]}: \n".includes(text[at])) this.at = at;
    else {
      const digits = this.#take(NUMBER) ?? "-";
      value = digits[0] === "-" ? 0 - parseNumber(digits.slice(1) || "-") : parseNumber(digits);
      if (isNaN(value)) return;
    }
    // A matrix is mostly runs of one number, which can then share one object.
    const last = this.#lastNumber;
    if (last?.value === value && last.line === this.#line) return last;
    return this.#lastNumber = { kind: "number", value, line: this.#line };
  }

  /** Empty braces are a list among lists, as in C, and otherwise a dictionary. */
  #collection(closer: string, depth: number, inBraces?: boolean): Value | undefined {
    const line = this.#line;
    const parts = this.#parts(closer, depth);
    if (!parts) return;
    if (closer !== "}" || !(parts.keyed || (parts.items.length === 0 && !inBraces))) {
      const isGrouping = closer === ")" && parts.items.length === 1 && !parts.endsInComma;
      return parts.keyed
        ? undefined
        : isGrouping
        ? parts.items[0]
        : { kind: "list", items: parts.items, line };
    }
    return parts.items.length === 0 ? { kind: "map", entries: parts.keyed ?? [], line } : undefined;
  }

  /** What stands between brackets: items, and pairs joined by `:` in braces or by `=` elsewhere. */
  #parts(closer: string, depth: number) {
    const items: Value[] = [];
    let keyed: [Value, Value][] | undefined;
    let endsInComma = false;
    this.at++;
    while (this.#skipSpace(true) !== closer) {
      const item = this.value(depth + 1, closer === "}");
      if (!item) return;
      if (this.#skipSpace() === (closer === "}" ? ":" : "=")) {
        if (item.kind === "name") this.#names.at(-1)![1] = true;
        this.at++;
        this.#skipSpace();
        const value = this.value(depth + 1);
        if (!value) return;
        (keyed ??= []).push([this.#sharedKey(item), value]);
      } else items.push(item);
      const next = this.#skipSpace();
      endsInComma = next === ",";
      if (endsInComma) this.at++;
      else if (next !== closer) return;
    }
    this.at++;
    // An array that grew keeps room for 16 more, and its copy does not.
    return { items: items.slice(), keyed: keyed?.slice(), endsInComma };
  }

  /** Records repeat their keys, which can share one object. No reader asks for a key's line. */
  #sharedKey(key: Value): Value {
    if (key.kind !== "string") return key;
    return this.#keys.get(key.value) ?? this.#keys.set(key.value, key).get(key.value)!;
  }

  /** A variable, and any calls, keys and methods after it: `adj[0].push_back({1, 4})`. */
  #path(depth: number): Value | undefined {
    const line = this.#line;
    let value: Value | undefined;
    do {
      if (value) this.at++;
      const path = this.#take(NAME)?.replace(/^new |<>$/g, "");
      const isCall = this.text[this.at] === "(";
      const dot = isCall ? path?.lastIndexOf(".") ?? -1 : -1;
      if (!path || (value && (!isCall || dot >= 0))) return;
      if (!isCall || dot >= 0) {
        value = { kind: "name", name: isCall ? path.slice(0, dot) : path, bound: undefined, line };
        this.#names.push([value, false]);
      }
      if (isCall) value = this.#call(path.slice(dot + 1), value, depth);
      while (value && this.text[this.at] === "[") {
        const keys = this.#parts("]", depth);
        if (!keys || keys.keyed || keys.items.length !== 1) return;
        value = { kind: "index", of: value, key: keys.items[0], line };
      }
    } while (value && this.text[this.at] === "." && ++depth < MAX_DEPTH);
    return value;
  }

  #call(name: string, receiver: Value | undefined, depth: number): Value | undefined {
    const [line, before] = [this.#line, this.#names.length];
    const parts = this.#parts(")", depth);
    if (!parts || parts.keyed?.some(([key]) => key.kind !== "name")) return;
    const named = new Map(
      parts.keyed?.map(([key, value]) => [(key as ValueOf<"name">).name, value]),
    );
    const call: Value = { kind: "call", name, receiver, args: parts.items, named, line };
    // What `list(x)` gives depends on x, which is not bound yet.
    if (!isBuiltin(call)) return call;
    return this.#names.length > before ? undefined : builtin(call) ?? call;
  }
}
