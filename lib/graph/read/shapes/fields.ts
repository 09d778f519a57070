import { labelOf, resolved, type Value } from "../../../source/value.ts";

/** A node's name: a label, or an object made from one, as in `a = Node("A")`. */
export function nameOf(value: Value | undefined): string | undefined {
  if (!value) return undefined;
  const found = resolved(value);
  if (found.kind === "list" || found.kind === "map") return undefined;
  if (found.kind === "number") return labelOf(found);
  const made = found.kind === "call" && found.args[0] && resolved(found.args[0]);
  if (made && made.kind === "string" && found.kind === "call" && found.name !== "input") {
    return nameOf(made);
  }
  const label = labelOf(value);
  return (label && /\s/.test(label) ? label.replace(/\s+/g, " ").trim() : label) || undefined;
}

const NUMBER = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)$/i;

/** A number, which may be written as a string. */
export function costOf(value: Value | undefined): number | undefined {
  const found = value && resolved(value);
  if (found?.kind === "number") return found.value;
  return found?.kind === "string" ? costIn(found.value.trim()) : undefined;
}

/** The number that a name spells, if it spells one. */
export function costIn(text: string): number | undefined {
  if (NUMBER.test(text)) return Number(text);
  return /^(inf|infinity|∞)$/i.test(text) ? Infinity : undefined;
}

export const isNumber = (value: Value | undefined): boolean =>
  value !== undefined && resolved(value).kind === "number";

/** Values by key. Those with no key have their place as one: "#0", "#1". */
export type Fields = Map<string, Value>;

export const isPlace = (key: string): boolean => key[0] === "#";

const PLACES = Array.from({ length: 64 }, (_, at) => `#${at}`);
export const placeOf = (index: number): string => PLACES[index] ?? `#${index}`;

/** Where fields are put: a `Fields`, or a row of a table. */
interface Holder {
  has(key: string): boolean;
  set(key: string, value: Value): void;
}

export function fieldsOf(item: Value): Fields {
  const fields: Fields = new Map();
  addFields(item, fields);
  return fields;
}

/**
 * Flattens a tuple, a record or a constructor's arguments, and any of those nested in it. It gives
 * the number of places taken.
 */
export function addFields(value: Value, into: Holder, key?: string, depth = 0, places = 0): number {
  const found = resolved(value);
  const opens = depth <= 2;
  const isObject = found.kind === "call" && value.kind === "call" &&
    (depth === 0 || found.args.length > 1);
  if (opens && found.kind === "map") {
    for (const { 0: name, 1: each } of found.entries) {
      const inner = nameOf(name) ?? "";
      const own = key && into.has(inner) ? `${key} ${inner}` : inner;
      places = addFields(each, into, own, depth + 1, places);
    }
  } else if (opens && key === undefined && (found.kind === "list" || isObject)) {
    for (const each of found.kind === "list" ? found.items : found.args) {
      places = addFields(each, into, undefined, depth + 1, places);
    }
    if (found.kind === "list") return places;
    for (const [name, each] of found.named) places = addFields(each, into, name, depth + 1, places);
  } else if (found.kind !== "null" || !opens) {
    into.set(key ?? placeOf(places++), value);
  }
  return places;
}

/** A map's entries by name, a later one replacing an earlier as it does in code. */
export function entriesOf(value: Value): Map<string, Value> | undefined {
  const found = resolved(value);
  if (found.kind !== "map") return undefined;
  const entries = new Map<string, Value>();
  for (const [key, each] of found.entries) {
    const name = nameOf(key);
    if (name === undefined) return undefined;
    entries.set(name, each);
  }
  return entries;
}
