/** Amounts of very different sizes, each in the unit that suits it. */
import type { Lang } from "./i18n.ts";

/** Units with their sizes, the smallest first. */
type Scale = [unit: string, size: number][];

const BYTES: Scale = ["", "kilo", "mega", "giga", "tera", "peta"].map((prefix, power) => [
  `${prefix}byte`,
  1000 ** power,
]);

const SECONDS: Scale = [
  ["microsecond", 1e-6],
  ["millisecond", 1e-3],
  ["second", 1],
  ["minute", 60],
  ["hour", 3600],
  ["day", 86_400],
  ["year", 31_557_600],
];

function formatOn(scale: Scale, lang: Lang, amount: number): string {
  const [unit, size] = scale.findLast(([, size]) => size <= amount) ?? scale[0];
  const unitDisplay = unit === "byte" || size > 1 && scale === SECONDS ? "long" : "short";
  return (amount / size).toLocaleString(lang, {
    style: "unit",
    unit,
    unitDisplay,
    maximumSignificantDigits: 3,
  });
}

export function formatBytes(lang: Lang, bytes: number): string {
  return formatOn(BYTES, lang, bytes);
}

export function formatSeconds(lang: Lang, seconds: number): string {
  return formatOn(SECONDS, lang, seconds);
}
