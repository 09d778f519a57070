import type { Row } from "./types.ts";

export function isBlank({ text }: Row): boolean {
  return text.trim() === "";
}

export function rewrite(rows: Row[], change: (text: string, index: number) => string): Row[] {
  return rows.map((row, index) => ({ ...row, text: change(row.text, index) }));
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
