import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { lineFinder } from "../../../source/lines.ts";
import { fromData, type Value } from "../../../source/value.ts";
import { Refused } from "../refusal.ts";
import { entriesOf } from "../shapes/fields.ts";
import type { Findings } from "../types.ts";

/** The library takes several seconds for more. */
const MAX_YAML = 1_000_000;

/** The value that a YAML document holds, if it is one. */
export function findInYaml(text: string): Findings {
  // Of a text that is too long, the opening shows whether it is YAML at all.
  const opening = text.length > MAX_YAML ? text.slice(0, text.lastIndexOf("\n", 5000)) : text;
  // The library's own check for repeated keys compares each with all the others.
  const document = parseDocument(opening, { uniqueKeys: false });
  const lineAt = lineFinder(text);
  let isSound = document.errors.length === 0;

  function valueOf(node: unknown): Value {
    const line = isNode(node) ? lineAt(node.range![0]) : 1;
    if (isSeq(node)) return { kind: "list", items: node.items.map(valueOf), line };
    if (isScalar(node) || !node) return fromData(isScalar(node) ? node.value : null, line);
    const pairs = isMap(node) ? node.items : [];
    const map: Value = {
      kind: "map",
      entries: pairs.map(({ key, value }) => [valueOf(key), valueOf(value)]),
      line,
    };
    isSound &&= isMap(node) && (entriesOf(map)?.size ?? pairs.length) === pairs.length;
    return map;
  }
  const value = isSound ? valueOf(document.contents) : undefined;
  if (isSound && text.length > MAX_YAML) throw new Refused({ code: "tooMuchYaml" });
  return { named: value && isSound ? [{ name: "", value }] : [], loose: [] };
}
