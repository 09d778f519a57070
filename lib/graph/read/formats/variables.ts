import type { Statement } from "../../../source/statements.ts";
import {
  fromData,
  resolved,
  rootName,
  type Value,
  type ValueOf,
  walk,
} from "../../../source/value.ts";
import type { Named } from "../types.ts";
import { has } from "../vocabulary.ts";
import { extend, isBlank, isConstant, itemOf, lookUp, store, tuple } from "./building.ts";

/** A value that code builds up, with the function that it is built in. */
export interface Variable extends Required<Pick<Named, "name" | "value" | "doubts">> {
  is?: "edges";
  within: string;
}

type Call = ValueOf<"call">;

export const ADDS_EDGE =
  /^(?:(?:add|insert|create|make|new|set|put)\w*(?:edge|arc|link|road|route|path|connection|neighbou?r|adjacen\w+|child|destination|branch)|connect(?:_?\w+)?|edge|link)s?(?:_?from|_?weight(?:ed)?)?$/i;
const ADDS_NODE = /^(?:add|insert|create|define)_?(?:node|vertex|vertice|city|v)s?(?:_from)?$/i;
const APPENDS = /^(?:append|add|push|push_back|emplace_back|pb|insert|addLast|emplace)$/i;
const EXTENDS = /^(?:extend|update|addAll|putAll)$/;
const PUTS = /^(?:put|set|add|emplace|insert)$/i;
const GETS = /^(?:get|at|setdefault|computeIfAbsent)$/;
const CHANGES =
  /^(?:add|append|push|emplace|insert|put|set(?!default)|update|extend|remove|del|erase|pop|shift|splice|discard|clear|connect(?!ed)|disconnect|reverse|transpose|block|close|change|modify|make|to_undirected)/i;

/**
 * Follows the statements that build values out of constants, such as `g["A"]["B"] = 4` and
 * `g.add_edge("A", "B")`. Any other statement that may change a value leaves a doubt on it.
 */
export class Variables {
  readonly all: Variable[] = [];
  #current = new Map<string, Variable>();
  #changes = new Map<string, Statement[]>();
  /** Variables that stand for nodes, as in `a = Node("A")`. */
  #nodeObjects = new Map<string, Value>();

  constructor(statements: Statement[]) {
    const called = new Set<string>();
    for (const { target, value } of statements) {
      if (value.kind === "list" || value.kind === "map") continue;
      walk(value, (each) => void (each.kind === "call" && called.add(each.name)));
      const isNode = value.kind === "call" && /node|vert|city|station/i.test(value.name);
      if (isNode && target?.kind === "name") this.#nodeObjects.set(target.name, value);
    }
    for (const statement of statements) this.#follow(statement);
    for (const variable of this.all) {
      const { name } = variable;
      for (const { within, line } of this.#changes.get(name) ?? []) {
        const runs = within === variable.within || within === "" ||
          (called.has(within) && variable.within === "" && !this.#current.has(`${within} ${name}`));
        if (runs) variable.doubts.push({ code: "changed", name, line });
      }
    }
  }

  #changed(name: string, statement: Statement): void {
    const changes = this.#changes.get(name) ?? [];
    this.#changes.set(name, changes);
    // One doubt for each function is enough to ask.
    if (changes.length < 20 || changes.at(-1)!.within !== statement.within) changes.push(statement);
  }

  #follow(statement: Statement): void {
    const { role, target, value, within } = statement;
    if (role === "return") return void this.#declare(within, value, within);
    // A call may change a graph whether or not its result is kept.
    if (value.kind === "call" && !this.#call(statement, value)) this.#noteChange(statement, value);
    else if (value.kind === "call" && !target) return;
    if (!target) return void this.#declare("", value, within);
    const path = this.#pathOf(target);
    if (role === "assign" && target.kind === "name" && path.keys.length === 0) {
      return this.#assign(statement, target.name);
    }
    const name = rootName(target);
    const isPlain = role === "assign" && this.#set(statement, path, value);
    if (!isPlain && name && !isBlank(value, role)) this.#changed(name, statement);
  }

  #assign({ value, within, line }: Statement, name: string): void {
    // `g = reverse(g)` makes another graph, but a class that is given one holds it as it is.
    let isRemade = false;
    if (this.#current.has(`${within} ${name}`)) {
      walk(value, (each) => void (isRemade ||= each.kind === "name" && each.name === name));
    }
    if (isRemade && !(value.kind === "call" && /^[A-Z]/.test(value.name))) {
      this.#current.get(`${within} ${name}`)?.doubts.push({ code: "changed", name, line });
    }
    // Another name for a value that is already known adds nothing.
    const isAlias = value.kind === "name" && /^(list|map)$/.test(resolved(value).kind);
    if (!isAlias) this.#declare(name, value, within);
  }

  #noteChange(statement: Statement, call: Call): void {
    const { name, args } = call;
    const owner = rootName(call);
    const onlyMakesRoom = APPENDS.test(name) || PUTS.test(name);
    if (!CHANGES.test(name) || ADDS_NODE.test(name)) return;
    if (onlyMakesRoom && args.length > 0 && isBlank(args.at(-1)!, "assign")) return;
    // A plain function or a library's is given the graph, where a method has it already.
    const handle = (!owner || /^(nx|np)$/.test(owner)) && args[0] && rootName(args[0]);
    for (const each of [owner ?? name, handle]) {
      if (each) this.#changed(each, statement);
    }
  }

  #declare(name: string, value: Value, within: string, is?: "edges"): Variable {
    const variable: Variable = { name, value, within, is, doubts: [] };
    this.all.push(variable);
    this.#current.set(`${within} ${name}`, variable);
    return variable;
  }

  /** The variable of that name, made ready to be filled if code has only made it empty. */
  #filled(name: string, { within, line }: Statement, kind: "list" | "map", is?: "edges"): Variable {
    const known = this.#current.get(`${within} ${name}`) ?? this.#current.get(` ${name}`);
    const value = known && resolved(known.value);
    if (known && known.is === is && (value?.kind === "map" || value?.kind === "list")) {
      const isEmpty = (value.kind === "map" ? value.entries : value.items).length === 0;
      if (!isEmpty || value.kind === kind) return known;
    }
    const empty = fromData(kind === "map" ? {} : [], line);
    const made = this.#declare(name, empty, known?.within ?? within, is);
    const startsEmpty = value?.kind !== "call" || value.name === name ||
      /^[A-Z]|<|create|new|init|empty|zeros|full|fill|from$|^(?:graph|digraph|vector|defaultdict)$/
        .test(value.name);
    if (!startsEmpty) made.doubts.push({ code: "changed", name, line: known!.value.line });
    return made;
  }

  /** `g["A"].get("B")` is `g` and two keys. A node's own field is a table keyed by the node. */
  #pathOf(value: Value): Path {
    if (value.kind === "name") {
      const [owner, ...field] = value.name.split(".");
      const made = this.#nodeObjects.get(owner);
      if (field.length === 0 || !made) {
        return { name: value.name, keys: [] };
      }
      return { name: field.join("."), keys: [{ ...value, name: owner, bound: made }] };
    }
    const [of, key] = value.kind === "index"
      ? [value.of, value.key]
      : value.kind === "call" && GETS.test(value.name)
      ? [value.receiver, value.args[0]]
      : [];
    if (!of || !key) return { keys: [] };
    const { name, keys } = this.#pathOf(of);
    return { name, keys: [...keys, key] };
  }

  /** The collection at a path, made as `kind` if it is not there. */
  #reach(statement: Statement, { name, keys }: Path, kind: "list" | "map"): Value | undefined {
    if (!name || !keys.every((key) => isConstant(key, statement))) return undefined;
    let value = resolved(this.#filled(name, statement, keys.length ? "map" : kind).value);
    for (const [at, key] of keys.entries()) {
      const wanted = at === keys.length - 1 ? kind : "map";
      let inner = lookUp(value, key);
      if (!inner || isBlank(inner, "assign")) {
        if (!store(value, key, inner = fromData(wanted === "map" ? {} : [], key.line))) return;
      }
      value = resolved(inner);
    }
    return value;
  }

  #set(statement: Statement, { name, keys }: Path, value: Value): boolean {
    const key = keys.at(-1);
    if (!key || !isConstant(key, statement) || !isConstant(value, statement)) return false;
    const owner = this.#reach(statement, { name, keys: keys.slice(0, -1) }, "map");
    return owner !== undefined && store(owner, key, value);
  }

  #call(statement: Statement, call: Call): boolean {
    const { name, receiver, line } = call;
    if (ADDS_EDGE.test(name) && this.#addEdges(statement, call)) return true;
    const { args } = call;
    if (args.length === 0 || !args.every((arg) => isConstant(arg, statement))) return false;
    const path = receiver ? this.#pathOf(receiver) : { keys: [] };
    const last = resolved(args.at(-1)!);
    const isCollection = last.kind === "map" || last.kind === "list";
    if (args.length === 2 && (PUTS.test(name) || (ADDS_NODE.test(name) && isCollection))) {
      return this.#set(statement, { ...path, keys: [...path.keys, args[0]] }, args[1]);
    }
    if (ADDS_NODE.test(name) || has("heuristic", name)) {
      const list =
        this.#filled(ADDS_NODE.test(name) ? "added nodes" : name, statement, "list").value;
      return extend(list, args.length === 1 && isCollection ? last : tuple([itemOf(call)], line));
    }
    if (EXTENDS.test(name) && args.length === 1 && isCollection) {
      return extend(this.#reach(statement, path, last.kind), last);
    }
    if (!APPENDS.test(name)) return false;
    return extend(this.#reach(statement, path, "list"), tuple([itemOf(call)], line));
  }

  #addEdges(statement: Statement, call: Call): boolean {
    const { name, receiver, line } = call;
    const first = call.args[0];
    // In `addEdge(graph, 0, 1)` the first argument is the graph, the same in every call.
    const handle = !receiver && first?.kind === "name" && call.args.length > 2 &&
        !/^(string|number)$/.test(resolved(first).kind) && !this.#nodeObjects.has(first.name) &&
        !/^[A-F]$/.test(first.name)
      ? first
      : undefined;
    const args = handle ? call.args.slice(1) : call.args;
    const given = call.named.size > 0 ? [...args, ...call.named.values()] : args;
    if (given.length === 0 || !given.every((arg) => isConstant(arg, statement))) return false;
    const item = itemOf(handle ? { ...call, args } : call);
    const isOnNode = receiver && (receiver.kind !== "name" || this.#nodeObjects.has(receiver.name));
    if (isOnNode) {
      const keys = receiver.kind === "name" ? [receiver] : this.#pathOf(receiver).keys;
      const list = this.#reach(statement, { name, keys }, "list");
      return keys.length === 1 && extend(list, tuple([item], line));
    }
    const isMany = /s(_?from)?$/i.test(name) && resolved(args[0] ?? item).kind === "list";
    const many = isMany ? (resolved(args[0]) as ValueOf<"list">).items : [item];
    const directed = /undirected|bidirect|two_?way|both/i.test(name)
      ? false
      : /directed|one_?way/i.test(name) || undefined;
    const extras = isMany ? [itemOf({ ...call, args: [] })] : [];
    if (directed !== undefined) extras.push(fromData({ directed }, line));
    const owner = rootName(handle ?? receiver ?? call) ?? name;
    const variable = this.#filled(owner, statement, "list", "edges");
    // A list that is poured into the graph is a part of it, and no other graph.
    const poured = isMany && this.all.findIndex(({ value }) => value === resolved(args[0]));
    if (poured !== false && poured >= 0) {
      variable.doubts.push(...this.all[poured].doubts);
      this.all[poured].name = "";
      this.all[poured].value = fromData(null, line);
    }
    const edges = extras[0] ? many.map((edge) => tuple([edge, ...extras], edge.line)) : many;
    return extend(variable.value, tuple(edges, line));
  }
}

interface Path {
  name?: string;
  keys: Value[];
}
