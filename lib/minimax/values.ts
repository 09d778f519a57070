/** Values and bounds, as they are written and as people type them. */
import type { Bound } from "./search.ts";

const BOUND_SIGNS: Record<Bound, string> = { exact: "", atMost: "≤", atLeast: "≥" };

/**
 * A fraction that does not end is rounded to four figures.
 *
 * @example
 * ```ts
 * formatValue(-2, "atMost"); // "≤−2"
 * formatValue(Infinity); // "+∞"
 * ```
 */
export function formatValue(value: number, bound: Bound = "exact"): string {
  const size = Math.abs(value);
  const isLong = size % 1 > 0 && /\.\d{7}/.test(`${size}`);
  const rounded = isLong ? Number(size < 100 ? size.toPrecision(4) : size.toFixed(2)) : size;
  const digits = size === Infinity ? "∞" : rounded;
  return `${BOUND_SIGNS[bound]}${value < 0 ? "−" : size === Infinity ? "+" : ""}${digits}`;
}

/** The sign that stands before a value which is only a limit. */
export function boundSign(bound: Bound): string {
  return BOUND_SIGNS[bound];
}

/** Full-width forms and every kind of dash, as their plain ASCII. */
export function plainSigns(typed: string): string {
  return typed.normalize("NFKC").replace(/[−‐‑‒–—]|ー(?=\s*[\d∞]|inf)/g, "-");
}

const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const VALUE = new RegExp(
  String.raw`^([+-]?)\s*(?:(∞|inf|infinity|oo)|(${DECIMAL})(?:\s*/\s*(${DECIMAL})|\s*(%))?)$`,
  "i",
);

/**
 * A number, a fraction, a percentage or an infinity; `undefined` for anything else.
 *
 * @example
 * ```ts
 * parseValue("−１/２"); // -0.5
 * parseValue("-inf"); // -Infinity
 * ```
 */
export function parseValue(typed: string): number | undefined {
  const [found, sign, infinite, top, bottom, percent] = VALUE.exec(plainSigns(typed).trim()) ?? [];
  if (!found) return;
  const size = infinite ? Infinity : Number(top) / Number(percent ? 100 : bottom ?? 1);
  if (infinite || Number.isFinite(size)) return sign === "-" ? 0 - size : size;
}
