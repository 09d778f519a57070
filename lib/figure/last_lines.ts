import { formatNumber, type Lang } from "../i18n.ts";
import { FIGURE_TEXT } from "./text/mod.ts";

const MOST_LINES = 12;

/** Stands for lines that are left out. */
export function gapLine(lang: Lang, count: number): string {
  return `… (${FIGURE_TEXT[lang].hiddenLines(formatNumber(lang, count))}) …`;
}

/** Of many lines, such as a program's output, the newest, under one that counts the rest. */
export function lastLines(lang: Lang, lines: string[]): string[] {
  const hidden = lines.length - MOST_LINES + 1;
  return hidden > 1 ? [gapLine(lang, hidden), ...lines.slice(hidden)] : lines;
}
