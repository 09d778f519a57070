const LOOK_ALIKES: [RegExp, string][] = [
  [/\r\n?|[\f\u0085\u2028\u2029]/g, "\n"],
  [/[\u00a0\u2002-\u200a\u202f\u3000]/g, " "],
  [/[‘’]/g, "'"],
  [/[“”„]/g, '"'],
  [/[−–—]/g, "-"],
  [/、/g, ","],
  // A Japanese keyboard gives these for a decimal point and a minus.
  [/(?<=[\d０-９])。(?=[\d０-９])/g, "."],
  [/ー(?<![\p{L}\d０-９]ー)(?=[\d０-９])/gu, "-"],
  // deno-lint-ignore no-control-regex
  [/\x1b\[[\d;]*m|[\x1a\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ""],
];

/**
 * Folds what keyboards, word processors and web pages put in place of plain characters, and blanks
 * Markdown's code fences. Every line keeps its number.
 *
 * @example
 * ```ts
 * tidy("｛‘Ａ’：１｝"); // "{'A':1}"
 * ```
 */
export function tidy(text: string): string {
  if (/[^\t\n -~]/.test(text)) {
    for (const [others, plain] of LOOK_ALIKES) text = text.replace(others, plain);
    text = text.normalize("NFC").replace(/[！-～ﬀ-ﬆ]+/g, (run) => run.normalize("NFKC"));
  }
  if (!text.includes("```") && !text.includes("~~~")) return text;
  return text.replace(/^[ \t]*(?:```|~~~)[\w+#-]*[ \t]*$/gm, "");
}

/**
 * Cuts short any long run of operators, such as a rule of dashes. Such a run says nothing, and a
 * grammar takes it for operators within operators.
 *
 * @example
 * ```ts
 * withShortRules("-".repeat(500)); // "---"
 * ```
 */
export function withShortRules(text: string): string {
  return text.replace(/[-+~!*&<>=^%?@_]{100,}/g, (run) => run.slice(0, 3));
}

/**
 * What is typed at Python's prompt, with every other line left blank.
 *
 * @example
 * ```ts
 * doctestsIn(">>> x = 1\n1"); // "x = 1\n"
 * ```
 */
export function doctestsIn(text: string): string {
  return text.replace(/^(?:[ \t]*(?:>>>|\.\.\.) (.*)|.+)/gm, "$1");
}
