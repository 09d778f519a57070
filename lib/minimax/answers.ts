/** What a reader has entered on a tree, and its form in a link. */

export const FIELDS = ["alpha", "beta", "value"] as const;
export type Field = typeof FIELDS[number];

/** One node's numbers when it returns, as typed, or that the branch down to it is cut. */
export type Entry = Partial<Record<Field, string>> & { cut?: boolean };
/** By node `id`. */
export type Answers = Readonly<Record<number, Entry | undefined>>;

/** What can be typed in one of the reader's entries: nothing that parts them in a link. */
export function cleanEntry(typed: string): string {
  return [...typed.replace(/[_~\p{Cs}]/gu, "")].slice(0, 12).join("");
}

/** `1_-inf_3_3~6____x` is node 1's alpha, beta and value, and a cut above node 6. */
export function readAnswers(text: string): Answers {
  const entries = text.split("~").map((entry) => entry.split("_").map(cleanEntry))
    .filter(([id]) => /^\d{1,4}$/.test(id))
    .map(([id, alpha, beta, value, cut]) => [id, { alpha, beta, value, cut: cut === "x" }]);
  return Object.fromEntries(entries);
}

export function writeAnswers(answers: Answers): string {
  return Object.entries(answers).map(([id, entry]) => {
    const { alpha = "", beta = "", value = "", cut }: Entry = entry ?? {};
    return [id, alpha, beta, value, cut ? "x" : ""].join("_").replace(/_+$/, "");
  }).filter((entry) => entry.includes("_")).join("~");
}
