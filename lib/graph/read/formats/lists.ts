import type { Line } from "../../../source/lines.ts";
import { fromData, type Value } from "../../../source/value.ts";
import type { Named } from "../types.ts";
import { HEAD } from "./arrows.ts";
import { mapOf, wordOf } from "./cells.ts";
import { isOneName, neighboursIn } from "./neighbours.ts";

/** Lines such as `A: B C`, which give each node's neighbours. */
export function readLists(lines: Line[]): Named[] {
  const rows = lines.map(({ text, line }) => {
    const [, head, rest] = HEAD.exec(text)!;
    return {
      head: `${wordOf(head) ?? ""}`,
      rest: rest.replace(/ ?(?:->|→) ?/g, ", ").trim(),
      line,
    };
  });
  const heads = new Set(rows.map(({ head }) => head));
  const hasSpaces = [...heads].some((head) => head.includes(" "));
  const lists = new Map<string, { items: Value[]; line: number }>();
  for (const { head, rest, line } of rows) {
    if (!lists.has(head)) lists.set(head, { items: [], line });
    for (const each of isOneName(rest, heads, hasSpaces) ? [[wordOf(rest)]] : neighboursIn(rest)) {
      lists.get(head)!.items.push(fromData(each.length === 1 ? each[0] : each, line));
    }
  }
  const value = mapOf(
    [...lists].map(([head, list]) => [fromData(head, list.line), { kind: "list", ...list }]),
  );
  return rows.length > 0 ? [{ name: "", value, is: "neighbours" }] : [];
}
