/** The small steps by which code builds a value. Those that change one say whether they could. */
import type { Statement } from "../../../source/statements.ts";
import { fromData, resolved, type Value, type ValueOf, walk } from "../../../source/value.ts";
import { nameOf } from "../shapes/fields.ts";

export const tuple = (items: Value[], line: number): Value => ({ kind: "list", items, line });

/** A call's arguments as one value. */
export function itemOf({ args, named, line }: ValueOf<"call">): Value {
  if (args.length === 1 && named.size === 0) return args[0];
  if (named.size === 0) return tuple(args, line);
  const entries = [...named].map(([key, value]): [Value, Value] => [fromData(key, line), value]);
  return tuple([...args, { kind: "map", entries, line }], line);
}

/** Whether a statement that runs once gives this value whatever the program's input. */
export function isConstant(value: Value, { within, conditional }: Statement): boolean {
  let constant = !conditional;
  if (value.kind === "number" || value.kind === "string") return constant;
  walk(value, (each) => {
    const { kind } = resolved(each);
    // An unknown name in a function is a parameter, unless it is spelt as a constant.
    if (kind === "name" && each.kind === "name") constant &&= !within || /^[A-Z]/.test(each.name);
    if (kind === "computed" || kind === "index") constant = false;
  });
  return constant;
}

/** What code fills a table with before it puts the edges in. */
export function isBlank(value: Value, role: Statement["role"]): boolean {
  const found = resolved(value);
  if (role !== "assign") return false;
  if (found.kind === "list") return found.items.length === 0;
  if (found.kind === "map") return found.entries.length === 0;
  return found.kind === "call" && found.args.length === 0 && /^[A-Z]/.test(found.name);
}

/** Where each key is in a map, for as many of its entries as have been seen. */
const PLACES = new WeakMap<Value, { seen: number; byName: Map<string | undefined, number> }>();

export function lookUp(owner: Value, key: Value): Value | undefined {
  const name = nameOf(key);
  if (owner.kind === "list") return owner.items[Number(name)];
  if (owner.kind !== "map") return undefined;
  const places = PLACES.get(owner) ?? { seen: 0, byName: new Map() };
  PLACES.set(owner, places);
  for (; places.seen < owner.entries.length; places.seen++) {
    places.byName.set(nameOf(owner.entries[places.seen][0]), places.seen);
  }
  return owner.entries[places.byName.get(name)]?.[1];
}

export function store(owner: Value, key: Value, value: Value): boolean {
  if (owner.kind === "map") return owner.entries.push([key, value]) > 0;
  if (owner.kind !== "list" || !lookUp(owner, key)) return false;
  owner.items[Number(nameOf(key))] = value;
  return true;
}

export function extend(owner: Value | undefined, more: Value): boolean {
  if (owner?.kind === "list" && more.kind === "list") {
    for (const item of more.items) owner.items.push(item);
  } else if (owner?.kind === "map" && more.kind === "map") {
    for (const entry of more.entries) owner.entries.push(entry);
  } else return false;
  return true;
}
