import { type Entry, entryOf } from "../../../source/table.ts";
import { fromData, type Value } from "../../../source/value.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Named } from "../types.ts";

const WITH_UNIT =
  /^(?:(?:weight|cost) ?[=:]? ?|[wd] ?[=:] ?|[$€£¥] ?)?(-?\d+(?:\.\d+)?) ?(?:km|mi|miles|mins?|分|円|€)?$/i;

/** "5 km" and "cost=5" as 5, and anything else as it is. */
export function withoutUnit(entry: Entry): Entry {
  const number = typeof entry === "string" && !/^\d+$/.test(entry) && WITH_UNIT.exec(entry)?.[1];
  return number ? +number : entry;
}

/** One typed word: a number where it is one. */
export const wordOf = (text: string): Entry => withoutUnit(entryOf(text));

export const cellOf = (text: string, line: number): Value => fromData(wordOf(text), line);

export const listOf = (items: Value[]): Value => ({
  kind: "list",
  items,
  line: items[0]?.line ?? 1,
});

export const mapOf = (entries: [Value, Value][]): Value => ({
  kind: "map",
  entries,
  line: entries[0]?.[0].line ?? 1,
});

/** Rows of edges, as what a format finds. */
export const foundRows = (rows: Rows): Named => (
  { name: "", value: fromData([], rows.lines[0]), rows }
);
