/** What a piece of code spells, in any language. Lines are counted from 1. */
export type Value =
  & { line: number }
  & (
    /** `float("inf")`, `math.inf`, `INT_MAX` and their like are `Infinity`. */
    | { kind: "number"; value: number }
    | { kind: "string"; value: string }
    | { kind: "boolean"; value: boolean }
    | { kind: "null" }
    /** A variable or a dotted path, with what it was last assigned above this line. */
    | { kind: "name"; name: string; bound?: Value }
    /** An array, tuple, set or initialiser list, in written order. */
    | { kind: "list"; items: Value[] }
    | { kind: "map"; entries: [key: Value, value: Value][] }
    /** `receiver.name(args, key=value)`, with or without `new`. */
    | { kind: "call"; name: string; receiver?: Value; args: Value[]; named: Map<string, Value> }
    | { kind: "index"; of: Value; key: Value }
    /** Whatever would have to be run: arithmetic, a comprehension, or a syntax error. */
    | { kind: "computed"; parts: Value[] }
  );

export type ValueOf<Kind extends Value["kind"]> = Extract<Value, { kind: Kind }>;

/**
 * Follows a variable to what it was assigned.
 *
 * @example
 * ```ts
 * const [, call] = parseSource("depth = 3\nsolve(depth)").statements;
 * resolved(partsOf(call.value)[0]); // { kind: "number", value: 3, line: 1 }
 * ```
 */
export function resolved(value: Value): Value {
  while (value.kind === "name" && value.bound) value = value.bound;
  return value;
}

/** The number that a literal or a variable holds, if it holds one. */
export function numberOf(value: Value): number | undefined {
  const found = resolved(value);
  return found.kind === "number" ? found.value : undefined;
}

/** The items of a list, or of a variable that holds one. */
export function itemsOf(value: Value): Value[] | undefined {
  const found = resolved(value);
  return found.kind === "list" ? found.items : undefined;
}

/** A value as the name of something: a string, a finite number, or a variable's own name. */
export function labelOf(value: Value): string | undefined {
  const found = resolved(value);
  if (found.kind === "string") return found.value;
  if (found.kind === "number") return isFinite(found.value) ? String(found.value) : undefined;
  return value.kind === "name" ? value.name : undefined;
}

/** The values written directly inside one. A variable has none. */
export function partsOf(value: Value): Value[] {
  switch (value.kind) {
    case "list":
      return value.items;
    case "map":
      return value.entries.flat();
    case "call":
      return [...value.receiver ? [value.receiver] : [], ...value.args, ...value.named.values()];
    case "index":
      return [value.of, value.key];
    case "computed":
      return value.parts;
    default:
      return [];
  }
}

/** Visits a value and all that is written inside it, except inside those that return `false`. */
export function walk(value: Value, visit: (value: Value) => boolean | void): void {
  if (visit(value) === false) return;
  if (value.kind === "map") {
    for (const entry of value.entries) for (const part of entry) walk(part, visit);
  } else if (value.kind !== "number" && value.kind !== "string") {
    for (const part of partsOf(value)) walk(part, visit);
  }
}

/** The variable that `graph`, `graph["A"]` or `graph["A"].append(x)` starts from. */
export function rootName(value: Value): string | undefined {
  if (value.kind === "index") return rootName(value.of);
  if (value.kind === "call") return value.receiver && rootName(value.receiver);
  return value.kind === "name" ? value.name : undefined;
}

/**
 * Turns what a JSON or YAML parser gave into values, all on one line.
 *
 * @example
 * ```ts
 * fromData([1]); // { kind: "list", items: [{ kind: "number", value: 1, line: 1 }], line: 1 }
 * ```
 */
export function fromData(data: unknown, line: number = 1): Value {
  if (typeof data === "number") return { kind: "number", value: data, line };
  if (typeof data === "string") return { kind: "string", value: data, line };
  if (typeof data === "boolean") return { kind: "boolean", value: data, line };
  if (data === null || data === undefined) return { kind: "null", line };
  const convert = (each: unknown): Value => fromData(each, line);
  if (Array.isArray(data)) return { kind: "list", items: data.map(convert), line };
  const pairs = data instanceof Map ? [...data] : Object.entries(data);
  return { kind: "map", entries: pairs.map(([key, each]) => [convert(key), convert(each)]), line };
}
