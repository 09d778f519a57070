import { itemsOf, resolved } from "../../source/value.ts";
import {
  type Graph,
  GraphBuilder,
  MAX_COST,
  MAX_EDGES,
  MAX_NAME,
  MAX_NODES,
  oppositeArcs,
} from "../graph.ts";
import {
  bracketDoubts,
  dataDoubts,
  looseDoubts,
  MAX_DOUBTS,
  numberDoubts,
  spellingDoubts,
} from "./doubts.ts";
import { nodeNames, type Table, tablesOf } from "./nodes.ts";
import { nameOf } from "./shapes/fields.ts";
import type { Found, Survey } from "./survey.ts";
import { Refused } from "./refusal.ts";
import type { Choices, Doubt, Findings, Named, Question, Reading } from "./types.ts";
import { has, is } from "./vocabulary.ts";

export interface Evidence extends Survey, Omit<Findings, "named"> {
  text: string;
  isCode: boolean;
}

export interface Settled extends Omit<Reading, "candidates" | "candidate"> {
  question?: Question;
  /** The ends that the caller gave are nodes of this graph. */
  hasEnds: boolean;
}

/** Makes one draft a graph, with the direction, ends and heuristic that the rest of the text gives. */
export function settle(draft: Found, evidence: Evidence, choices: Choices): Settled {
  const { others, isCode } = evidence;
  const used = new Set(draft.nodes);
  for (const { from, to } of draft.edges) used.add(from).add(to);
  if (used.size > MAX_NODES) throw new Refused({ code: "tooLarge" });
  const { declared, shown } = nodeNames(draft, used, others);
  const direction = directionOf(draft, evidence, choices);
  const { builder, doubts } = build(draft, declared, shown, direction.directed, choices, isCode);
  const find = (name: string): number | undefined =>
    builder.indices.get(name) ?? builder.indices.get(shown.get(name) ?? "");
  const isNode = (name: string): boolean => find(name) !== undefined;

  const [start, goal] = (["start", "goal"] as const).map((end) => {
    const given = choices[end];
    const names = given === undefined
      ? statedEnds(end, others, isNode)
      : [given].flat().map(String);
    const unknown = names?.find((name) => !isNode(name));
    const nodes = unknown === undefined ? names?.map((name) => find(name)!) : undefined;
    return { nodes, unknown, end };
  });

  const all = tablesOf(others, [...declared.length >= used.size ? declared : used], isNode);
  const at = ({ numbers }: Table, nodes: number[] = []): (number | undefined)[] =>
    nodes.map((node) => numbers.get(builder.nodes[node]));
  // Without a name to go by, a heuristic is 0 at the goal, and a search's result at the start.
  const results = all.filter((table) => !table.isHeuristic && at(table, start.nodes).includes(0));
  const tables = all.some(({ isHeuristic }) => isHeuristic)
    ? all.filter(({ isHeuristic }) => isHeuristic)
    : all.filter((table) => !results.includes(table) && !at(table, goal.nodes).some((h) => h));
  const heuristic = choices.heuristic ?? (tables.length > 0 ? 0 : -1);
  const table = tables[heuristic];
  const estimates = new Map<string, number>();
  for (const [name, estimate] of table?.numbers ?? []) {
    if (isNode(name)) estimates.set(builder.nodes[find(name)!], estimate);
    else doubts.push({ code: "estimates", name, line: table.line });
  }
  for (const name of table?.unread.slice(0, MAX_DOUBTS) ?? []) {
    doubts.push({ code: "badEstimate", name, line: table.line });
  }
  const isClear = tables.length === 1 && (table?.isHeuristic ||
    goal.nodes?.every((node) => estimates.get(builder.nodes[node]) === 0));

  const graph: Graph = {
    ...builder.build(),
    start: start.nodes?.[0] ?? 0,
    goals: [...new Set(goal.nodes)],
    estimates,
  };
  doubts.push(
    ...draft.doubts.slice(0, MAX_DOUBTS),
    ...looseDoubts(evidence, draft, isNode),
    ...dataDoubts(evidence, [...tables, ...results], draft, isNode),
    ...numberDoubts(draft),
    ...isCode ? [] : [...spellingDoubts(graph.nodes, draft), ...bracketDoubts(draft)],
  );
  if (has("maze", draft.name) && draft.indexed && !draft.weak) {
    doubts.push({ code: "unlikely", name: draft.name, line: draft.line });
  }

  const open = [start, goal].find(({ nodes }) => !nodes);
  const questions: (Question | false | undefined)[] = [
    !direction.isSure && mattersWhichWay(draft) && { code: "direction" },
    doubts.length > 0 && !choices.accept && { code: "doubts" },
    open && { code: "ends", end: open.end, unknown: open.unknown },
    tables.length > 0 && !isClear && choices.heuristic === undefined && { code: "heuristic" },
  ];
  return {
    graph,
    tables: tables.map(({ name, line }) => ({ name, line })),
    heuristic,
    directed: direction.directed ||
      (choices.directed === undefined && draft.edges.some(({ directed }) => directed)),
    start: start.nodes && graph.nodes[graph.start],
    goals: goal.nodes && graph.goals.map((node) => graph.nodes[node]),
    doubts: doubts.sort((a, b) => a.line - b.line).slice(0, MAX_DOUBTS),
    question: questions.find((question) => question) || undefined,
    hasEnds: start.unknown === undefined && goal.unknown === undefined,
  };
}

function build(
  { nodes, edges }: Found,
  declared: string[],
  shown: Map<string, string>,
  directed: boolean,
  choices: Choices,
  isCode: boolean,
): { builder: GraphBuilder; doubts: Doubt[] } {
  const builder = new GraphBuilder();
  const doubts: Doubt[] = [];
  const node = (name: string, line: number): number => {
    if (name.length > MAX_NAME) throw new Refused({ code: "longName", line });
    return builder.node(shown.size > 0 ? shown.get(name) ?? name : name);
  };
  for (const name of [...nodes, ...declared]) node(name, edges[0].line);
  const hasCosts = edges.some(({ cost }) => cost !== undefined);
  for (const edge of edges) {
    const { cost = 1, line } = edge;
    const from = node(edge.from, line);
    const to = node(edge.to, line);
    if (cost === Infinity) continue;
    if (cost < 0) throw new Refused({ code: "negative", line, from: edge.from, to: edge.to, cost });
    if (cost > MAX_COST) throw new Refused({ code: "hugeCost", line });
    const isOneWay = choices.directed !== false && (edge.directed ?? directed);
    const forwards = builder.arc(from, to, Math.abs(cost));
    const agrees = (isOneWay || builder.arc(to, from, Math.abs(cost))) && forwards;
    // In a list both roads exist and the cheaper is taken, but code may replace one by the other.
    const code = hasCosts && edge.cost === undefined
      ? "missingCost"
      : !agrees && isCode && "repeated";
    if (code && doubts.length < MAX_DOUBTS) {
      doubts.push({ code, name: `${edge.from}–${edge.to}`, line });
    }
  }
  if (builder.nodes.length > MAX_NODES || builder.arcs.length > 2 * MAX_EDGES) {
    throw new Refused({ code: "tooLarge" });
  }
  return { builder, doubts };
}

/** Whether edges with no arrow are one-way, and whether the text or the caller has said so. */
function directionOf({ listed }: Found, { others, text }: Evidence, choices: Choices) {
  if (choices.directed !== undefined) return { directed: choices.directed, isSure: true };
  const stated = new Set(others.flatMap(({ name, value }) => {
    const flag = resolved(value);
    if (flag.kind !== "boolean") return [];
    return has("twoWay", name) ? [!flag.value] : has("oneWay", name) ? [flag.value] : [];
  }));
  const saysTwoWay = /undirected|bi-?directional|both (?:ways|directions)|無向|双方向/i.test(text);
  const saysOneWay = /(?<!un|non-?)directed|digraph|有向/i.test(text);
  if (listed && !stated.has(false)) return { directed: true, isSure: !saysTwoWay };
  const [directed = saysOneWay && !saysTwoWay] = stated;
  return { directed, isSure: stated.size === 1 && !listed && !(directed && saysTwoWay) };
}

function mattersWhichWay({ edges }: Found): boolean {
  const open = edges.filter(({ directed }) => directed === undefined);
  // Most lists show it at their first edge.
  if (open.every(({ from, to }) => from !== open[0].to || to !== open[0].from)) {
    return open.length > 0;
  }
  const builder = new GraphBuilder();
  for (const { from, to, cost = 1 } of open) {
    builder.arc(builder.node(from), builder.node(to), cost);
  }
  return oppositeArcs(builder).includes(-1);
}

/** The nodes that the text names as one end, if it always names the same. */
function statedEnds(end: "start" | "goal", others: Named[], isNode: (name: string) => boolean) {
  const stated = new Map<string, string[]>();
  for (const { name, value } of others) {
    const word = name.replace(
      /^(self|this)\.|[ _]?(node|vertex|city|state|station|point|id)s?$/gi,
      "",
    );
    if (!is(end, word)) continue;
    const names = (itemsOf(value) ?? [value]).map((each) => nameOf(each) ?? "");
    const fits = names.length === 1 || (end === "goal" && names.length > 1);
    if (fits && names.every(isNode)) stated.set(names.join("\n"), names);
  }
  return stated.size === 1 ? [...stated.values()][0] : undefined;
}
