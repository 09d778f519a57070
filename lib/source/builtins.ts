import { fromData, itemsOf, resolved, type Value, type ValueOf } from "./value.ts";

const INFINITE =
  /^(?:Infinity|(?:math|np|numpy)\.(?:inf|Inf|infty)|sys\.max(?:size|int)|(?:INT|LONG|LLONG|DBL|FLT)_MAX|INFINITY|(?:Integer|Long|Double|Float|Number|int)\.(?:MAX_VALUE|MaxValue|MAX_SAFE_INTEGER|POSITIVE_INFINITY))$/;

const CONSTANTS = new Map<string, unknown>([
  ...["true", "True"].map((name) => [name, true] as const),
  ...["false", "False"].map((name) => [name, false] as const),
  ...["null", "None", "NULL", "nullptr", "nil", "undefined"].map((name) => [name, null] as const),
]);

/** The value of a name that the languages themselves define. */
export function constant(name: string, line: number): Value | undefined {
  if (INFINITE.test(name)) return fromData(Infinity, line);
  return CONSTANTS.has(name) ? fromData(CONSTANTS.get(name), line) : undefined;
}

/** Calls that only change the type of the collection they are given. */
const CONVERTERS =
  /^(?:list|tuple|set|frozenset|deque|array|asarray|matrix|Set|freeze|ArrayList|LinkedList|(?:Linked)?HashSet)$/;
const MAP_CONVERTERS = /^(?:dict|OrderedDict|defaultdict|Map|(?:Linked)?HashMap|TreeMap)$/;
/** Calls whose arguments are the items. */
const LIST_MAKERS =
  /^(?:Arrays\.asList|(?:List|Set|Pair)\.of|Map\.entry|make_(?:pair|tuple)|Pair|(?:mutableL|arrayL|l)istOf|(?:intA|a)rrayOf|setOf)$/;

const NUMBER_TYPES = /^(?:float|int)(?:\d\d)?$/;
const BUILT_IN = new RegExp(
  [NUMBER_TYPES, LIST_MAKERS, MAP_CONVERTERS, CONVERTERS, /^Map\.of/].map(({ source }) => source)
    .join("|"),
);

const pathOf = ({ name, receiver }: ValueOf<"call">): string =>
  receiver?.kind === "name" ? `${receiver.name}.${name}` : name;

/** Whether {@link builtin} may know the call, given the right arguments. */
export function isBuiltin(call: ValueOf<"call">): boolean {
  return BUILT_IN.test(call.name) || (call.receiver !== undefined && BUILT_IN.test(pathOf(call)));
}

/** The value of a call that only builds a collection or converts a number. */
export function builtin(call: ValueOf<"call">): Value | undefined {
  const { name, args, named, line } = call;
  const path = pathOf(call);
  const only = args.length === 1 ? resolved(args[0]) : undefined;
  if (NUMBER_TYPES.test(name)) {
    if (only?.kind === "number" && (name[0] === "f" || Number.isInteger(only.value))) return only;
    const sign = only?.kind === "string" && /^([+-]?)inf(?:inity)?$/i.exec(only.value);
    return sign ? fromData(sign[1] === "-" ? -Infinity : Infinity, line) : undefined;
  }
  if (LIST_MAKERS.test(path)) return { kind: "list", items: args, line };
  if (path === "Map.of" && args.length % 2 === 0) {
    const keys = args.filter((_, at) => at % 2 === 0);
    return { kind: "map", entries: keys.map((key, at) => [key, args[2 * at + 1]]), line };
  }
  if (path === "Map.ofEntries") return fromPairs(args, line);
  if (MAP_CONVERTERS.test(name)) return toMap(name === "defaultdict" ? args[1] : args[0], call);
  if (!CONVERTERS.test(name)) return undefined;
  if (args.length + named.size === 0) return { kind: "list", items: [], line };
  const given = args[0] && resolved(args[0]);
  return given?.kind === "list" || (given?.kind === "map" && name === "freeze") ? given : undefined;
}

function toMap(given: Value | undefined, { named, line }: ValueOf<"call">): Value | undefined {
  if (!given) {
    const entries = [...named].map(([key, value]): [Value, Value] => [fromData(key, line), value]);
    return { kind: "map", entries, line };
  }
  if (named.size > 0) return undefined;
  const found = resolved(given);
  if (found.kind === "list") return fromPairs(found.items, line);
  return found.kind === "map" ? found : undefined;
}

function fromPairs(items: Value[], line: number): Value | undefined {
  const entries = items.map(itemsOf);
  if (!entries.every((pair): pair is [Value, Value] => pair?.length === 2)) return undefined;
  return { kind: "map", entries, line };
}
