/**
 * A number typed into a field, in ASCII. A Japanese keyboard gives full-width digits with `。` for
 * the point and `ー` for the minus, and some keypads offer only a comma for the point. `1,000` is
 * left as it is, since it has two readings.
 *
 * @example
 * ```ts
 * plainNumber("ー２。５"); // "-2.5"
 * plainNumber("2,5"); // "2.5"
 * ```
 */
export function plainNumber(typed: string): string {
  return typed.normalize("NFKC").trim().replace(/[\p{Pd}−ー]/gu, "-")
    .replace(/。|[,、](?=\d{0,2}$)/g, ".");
}
