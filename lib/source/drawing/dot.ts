import { type Line, lineFinder, linesOf } from "../lines.ts";
import { type Attributes, type Drawing, type DrawingLanguage, NONE } from "./drawing.ts";

const START = /^[ \t]*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"\n]*"|[^\s{="]+))?\s*\{/gim;
const WORD = /[\w\u0080-\uffff.]+|-[\d.]+/y;
const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;
const COMMENT = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/y;
const MAX_DEPTH = 30;

/**
 * Graphviz's DOT language. The parsers on npm are ten times slower, keep no line numbers, and take
 * twice as long for each subgraph within another.
 */
export const DOT: DrawingLanguage = {
  fits: (text) => text.includes("{") && text.search(START) >= 0,
  read(text, open) {
    const lineAt = lineFinder(text);
    const loose: Line[] = [];
    for (let from = 0;;) {
      START.lastIndex = from;
      const start = START.exec(text);
      for (const line of linesOf(text.slice(from, start?.index), lineAt(from))) loose.push(line);
      if (!start) return { loose };
      const [at, isDirected] = [START.lastIndex - 1, /^\s*(strict\s+)?di/i.test(start[0])];
      const parser = new Parser(text, at, lineAt(at), open(lineAt(at)));
      try {
        parser.block({ node: NONE, edge: isDirected ? NONE : { dir: "none" } }, 0);
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        return { loose, error: { text: parser.token, line: parser.line } };
      }
      from = parser.from + 1;
    }
  },
};

type Defaults = Record<"node" | "edge", Attributes>;

class Parser {
  /** The token in hand, where it begins, and whether it is a name or a value. */
  token = "{";
  from: number;
  #kind: "sign" | "word" | "quoted" = "sign";
  #at: number;

  constructor(readonly text: string, from: number, public line: number, readonly drawing: Drawing) {
    this.from = from;
    this.#at = from + 1;
  }

  /** Reads from `{` up to its `}`. Within a subgraph, it gives the nodes that are named. */
  block(outer: Defaults, depth: number): string[] {
    const [defaults, named] = [{ ...outer }, new Set<string>()];
    if (depth > MAX_DEPTH || !this.#skip("{")) throw new SyntaxError();
    while (!this.#is("}")) {
      if (this.#skip(";") || this.#skip(",")) continue;
      const keyword = this.#keyword();
      if (keyword === "node" || keyword === "edge" || keyword === "graph") {
        this.#next();
        const attributes = this.#attributes(NONE);
        if (keyword !== "graph") defaults[keyword] = { ...defaults[keyword], ...attributes };
        continue;
      }
      const ends = this.#statement(defaults, depth);
      if (depth > 0) { for (const id of ends.flat()) named.add(id); }
    }
    return [...named];
  }

  /** A node, a chain of edges, a subgraph or a setting. */
  #statement(defaults: Defaults, depth: number): string[][] {
    const { line, drawing } = this;
    const ends: string[][] = [];
    do {
      if (this.#is("{") || this.#keyword() === "subgraph") {
        if (!this.#is("{")) this.#next();
        if (!this.#is("{")) this.#id();
        ends.push(this.block(defaults, depth + 1));
        this.#next();
        continue;
      }
      const id = this.#id();
      if (this.#skip("=")) return this.#id(), [];
      while (this.#skip(":")) this.#id();
      const isAlone = ends.length === 0 && this.#is("[");
      drawing.node(id, isAlone ? this.#attributes(NONE) : NONE, line, defaults.node);
      ends.push([id]);
    } while (this.#skip("->") || this.#skip("--"));
    const attributes = this.#attributes(defaults.edge);
    for (let at = 1; at < ends.length; at++) {
      for (const from of ends[at - 1]) {
        for (const to of ends[at]) drawing.edge(from, to, attributes, line);
      }
    }
    return ends;
  }

  #attributes(usual: Attributes): Attributes {
    if (!this.#is("[")) return usual;
    const attributes = { ...usual };
    while (this.#skip("[")) {
      while (!this.#skip("]")) {
        const key = this.#id();
        attributes[key] = this.#skip("=") ? this.#id() : "true";
        if (!this.#skip(",")) this.#skip(";");
      }
    }
    return attributes;
  }

  #keyword(): string {
    return this.#kind === "word" && this.token.length > 3 ? this.token.toLowerCase() : "";
  }

  #id(): string {
    let id = "";
    do {
      if (this.#kind === "sign") throw new SyntaxError();
      id += this.token;
      this.#next();
    } while (this.#skip("+"));
    return id;
  }

  #is(sign: string): boolean {
    return this.token === sign && this.#kind === "sign";
  }

  #skip(sign: string): boolean {
    return this.#is(sign) && (this.#next(), true);
  }

  #next(): void {
    const { text } = this;
    let mark = text[this.#at];
    for (; mark <= " " || mark === "/" || mark === "#"; mark = text[this.#at]) {
      if (mark === "\n") this.line++;
      if (mark <= " ") this.#at++;
      else if (!this.#take(COMMENT, true)) break;
    }
    this.from = this.#at;
    if (mark === '"' && this.#take(STRING, true)) {
      this.token = this.token.slice(1, -1).replaceAll('\\"', '"').replaceAll("\\\n", "");
      this.#kind = "quoted";
    } else if (mark === "<") this.#html();
    else if (this.#take(WORD)) this.#kind = "word";
    else {
      const isEdge = mark === "-" && (text[this.#at + 1] === ">" || text[this.#at + 1] === "-");
      this.token = text.slice(this.from, this.#at += isEdge ? 2 : 1);
      this.#kind = "sign";
    }
  }

  #html(): void {
    for (let open = 0; this.#at < this.text.length;) {
      const mark = this.text[this.#at++];
      if (mark === "\n") this.line++;
      if ((open += +(mark === "<") - +(mark === ">")) === 0) break;
    }
    this.token = this.text.slice(this.from + 1, this.#at - 1);
    this.#kind = "quoted";
  }

  #take(pattern: RegExp, mayBreak?: boolean): boolean {
    pattern.lastIndex = this.#at;
    if (!pattern.test(this.text)) return false;
    this.token = this.text.slice(this.#at, this.#at = pattern.lastIndex);
    if (mayBreak && this.token.includes("\n")) this.line += this.token.split("\n").length - 1;
    return true;
  }
}
