import {
  fromData,
  parseSource,
  resolved,
  type Statement,
  type Value,
  walk,
  withShortRules,
} from "../../../source/mod.ts";
import { refuseFlood } from "../refusal.ts";
import { isNumber, nameOf } from "../shapes/fields.ts";
import type { Findings, Named } from "../types.ts";
import { has } from "../vocabulary.ts";
import { isConstant, itemOf } from "./building.ts";
import { ADDS_EDGE, type Variable, Variables } from "./variables.ts";

/** The values that a program spells out, in Python, JavaScript, JSON, Java, C or C++. */
export function findInCode(text: string): Findings {
  refuseFlood("([{", text);
  const { statements, errors } = parseSource(withShortRules(text));
  const bare = statements.filter(({ role, within }) => role === "expression" && !within);
  const tuples = bare.filter(({ value }) => value.kind === "list");
  // One tuple a line, with no brackets around them all.
  const isList = tuples.length > 1 && tuples.length === statements.length;
  const items = tuples.map(({ value }) => {
    return value.kind === "list" && value.items.length === 1 ? value.items[0] : value;
  });
  const named: Named[] = isList
    ? [{ name: "", value: { kind: "list", items, line: tuples[0].line } }]
    : new Variables(statements).all.filter((variable) => !isWorkspace(variable)).map((
      variable,
    ) => ({
      ...variable,
      name: has("heuristic", variable.within) ? variable.within : variable.name,
    }));

  const stray = bare.filter(({ value, conditional }) => value.kind === "computed" && !conditional);
  const odd = new Set([...errors, ...stray.map(({ line }) => line)]);
  const lines = odd.size > 0 ? text.split("\n") : [];
  return {
    named: [...named, ...statedInCalls(statements), ...repeatedCalls(statements)],
    loose: [...odd].map((line) => ({ text: lines[line - 1], line }))
      .filter(({ text }) => !text.includes("__name__")),
  };
}

/** Prolog's facts, such as `edge(a, b, 4).`, are calls once their stops and the rules are gone. */
export function findInProlog(text: string): Findings {
  const clauses = text.replace(/%.*/g, "").split(/(?<=\.)(?=\s|$)/);
  const asCall = (fact: string): string =>
    fact.replace(/(?<=[(,] ?)[a-z]\w*(?= ?[,)])/g, '"$&"').replace(/\)\.$/, ");");
  const calls = clauses.map((each) => /[:?]-/.test(each) ? each.replace(/.+/g, "") : asCall(each));
  return findInCode(calls.join(""));
}

/** A function's own queue or table, such as `[(0, start)]`, is made from its parameters. */
function isWorkspace({ value, within }: Variable): boolean {
  if (within === "" || (value.kind !== "list" && value.kind !== "map")) return false;
  let hasParameter = false;
  walk(value, (each) => {
    hasParameter ||= each.kind === "name" && !each.bound && /^(?!inf)[a-z]/.test(each.name);
  });
  return hasParameter;
}

/** The direction that a graph's constructor states, and the ends that a search is called with. */
function statedInCalls(statements: Statement[]): Named[] {
  const named: Named[] = [];
  for (const statement of statements) {
    walk(statement.value, (call) => {
      if (call.kind === "list" && call.items.length > 50) return false;
      if (call.kind !== "call" || /^(add|set|insert|push)/i.test(call.name)) return;
      const { name, receiver, args, line } = call;
      const isNetworkx = receiver?.kind === "name" && /^(nx|networkx)$/.test(receiver.name);
      if (/^(Multi)?Di[Gg]raph|^\w*Directed\w*Graph/.test(name)) {
        named.push({ name: "directed", value: fromData(true, line) });
      } else if (/Undirected\w*Graph/.test(name) || (isNetworkx && /^(Multi)?Graph$/.test(name))) {
        named.push({ name: "directed", value: fromData(false, line) });
      }
      if (!has("search", name)) return;
      // Numbers could be sizes or limits as well as nodes, so only names count.
      const ends = args.filter((arg) => resolved(arg).kind === "string" && !isNumber(arg));
      if (ends.length > 2 || !ends.every((end) => isConstant(end, statement))) return;
      ends.forEach((value, at) => named.push({ name: at === 0 ? "start" : "goal", value }));
    });
  }
  return named;
}

/** A function of any name that is called again and again with two nodes may be adding edges. */
function repeatedCalls(statements: Statement[]): Named[] {
  const byName = new Map<string, Value[]>();
  for (const statement of statements) {
    const { value: call, role } = statement;
    if (role !== "expression" || call.kind !== "call" || ADDS_EDGE.test(call.name)) continue;
    if (!isConstant(call, statement)) continue;
    if (has("search", call.name) || /print|log|write|assert/i.test(call.name)) continue;
    const args = call.args.filter((arg) => arg.kind !== "name" || isScalar(arg));
    if (args.length < 2 || !args.every((arg) => nameOf(arg) !== undefined)) continue;
    if (!byName.has(call.name)) byName.set(call.name, []);
    byName.get(call.name)!.push(itemOf({ ...call, args }));
  }
  return [...byName].filter(([, items]) => items.length > 3).map(([name, items]) => ({
    name,
    value: { kind: "list", items, line: items[0].line },
    fallback: true,
  }));
}

const isScalar = (value: Value): boolean => /^(string|number)$/.test(resolved(value).kind);
