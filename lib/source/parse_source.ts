import { Bindings } from "./bindings.ts";
import { lineFinder } from "./lines.ts";
import { findLiterals } from "./literals.ts";
import { listStatements, type Statement } from "./statements.ts";
import { parseSyntax } from "./syntax.ts";

export interface Source {
  statements: Statement[];
  /** The lines with syntax errors. A value that holds an error is `computed`. */
  errors: number[];
}

/** A grammar reads less than this in a millisecond. */
const MIN_LITERAL = 500;

/**
 * Reads the literals, assignments and calls in Python, JavaScript, TypeScript, JSON, Java, C or
 * C++, whole or a fragment, and runs none of it. Plain data of `minLiteral` characters or more
 * takes a faster way to the same values.
 *
 * @example
 * ```ts
 * const [{ target, value }] = parseSource("int depth = 3;").statements;
 * labelOf(target!); // "depth"
 * numberOf(value); // 3
 * ```
 */
export function parseSource(text: string, minLiteral: number = MIN_LITERAL): Source {
  // Its two-dimensional arrays are the main thing that keeps C# from passing for Java.
  text = text.replaceAll("[,]", "[][]");
  // JSON with comments is Python too, once they are spelt as Python's.
  if (/^(?:\s*\/\/.*\n){0,50}\s*\{\s*(?:"|\/\/)/.test(text)) {
    text = text.replace(/(^|[,[{])([ \t]*)\/\/(?=[^"\n]*$)/gm, "$1$2# ");
  }
  const { language, root, errors } = parseSyntax(text, findLiterals(text, minLiteral));
  const lineAt = lineFinder(text);
  return {
    statements: listStatements(root, { text, language, lineAt, bindings: new Bindings() }),
    errors: [...new Set(errors.map(lineAt))],
  };
}
