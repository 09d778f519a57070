/** Words and numbers as people type them into an address or a field. */

/** A parameter whatever its width and case. One that is absent is empty. */
export function typedParam(params: URLSearchParams, name: string): string {
  return (params.get(name) ?? "").normalize("NFKC").trim().toLowerCase();
}

/** Plain, or grouped in thousands as the page itself writes numbers. */
const DIGITS = /^(\d+|\d{1,3}(,\d{3})+)$/;

/**
 * A whole number as it is typed, or `undefined` if it is none or out of range.
 *
 * @example
 * ```ts
 * readCount("１，２００", 1, 5000); // 1200
 * readCount("end", 1, 5000); // 5000
 * ```
 */
export function readCount(typed: string, min: number, max: number): number | undefined {
  const text = typed.normalize("NFKC").trim().replaceAll("、", ",");
  const value = text === "end" ? max : DIGITS.test(text) ? +text.replaceAll(",", "") : NaN;
  return value >= min && value <= max ? value : undefined;
}
