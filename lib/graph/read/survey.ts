import { itemsOf, resolved, type Value } from "../../source/value.ts";
import { entriesOf } from "./shapes/fields.ts";
import { draftsOf } from "./shapes/mod.ts";
import type { Draft, Named } from "./types.ts";

export interface Found extends Draft {
  name: string;
  line: number;
}

export interface Survey {
  /** Every different graph that the values can be. */
  drafts: Found[];
  /** The values that are no graph: ends, tables, lists of names and whatever else. */
  others: Named[];
}

const MAX_DEPTH = 4;
const MAX_INNER = 60;

/** Sorts values into graphs and the rest, looking inside records and calls for both. */
export function survey(all: Named[]): Survey {
  const strong: Found[] = [];
  const weak: Found[] = [];
  const others: Named[] = [];
  const seen = new Set<Value>();

  function visit(named: Named, depth: number): void {
    const value = resolved(named.value);
    const isScalar = value.kind !== "list" && value.kind !== "map" && value.kind !== "call";
    if (!isScalar && seen.has(value)) return;
    seen.add(value);
    const drafts = draftsOf(named).map((draft) => ({
      ...draft,
      name: named.name,
      line: value.line,
    }));
    if (drafts.some((draft) => !draft.weak)) {
      for (const draft of drafts) if (!draft.weak) strong.push(draft);
      // A graph's own records may hold more, such as each node's estimate.
      if (drafts[0].listed && hasRecords(value)) {
        others.push({ ...named, name: "nodes", isGraph: true });
      }
      return;
    }
    weak.push(...drafts);
    others.push(named.rows ? { ...named, value: named.rows.records() } : named);
    const inner = depth < MAX_DEPTH ? innerValues(named.name, value) : [];
    if (inner.length > MAX_INNER) return;
    for (const [name, value] of inner) visit({ name, value, doubts: named.doubts }, depth + 1);
  }

  for (const named of all) if (!named.fallback) visit(named, 0);
  if (strong.length === 0) { for (const named of all) if (named.fallback) visit(named, MAX_DEPTH); }
  const drafts = strong.length > 0
    ? strong
    : weak.filter(({ edges }) => edges.length > 1).map((draft) => ({
      ...draft,
      doubts: [...draft.doubts, { code: "unlikely" as const, line: draft.line, name: draft.name }],
    }));
  return { drafts: distinct(drafts), others };
}

/** Whether nodes have records with their neighbours in one field, as opposed to bare neighbours. */
function hasRecords(graph: Value): boolean {
  const rows = graph.kind === "map" ? graph.entries.map(([, row]) => row) : itemsOf(graph) ?? [];
  return rows.slice(0, MAX_INNER).some(isDeep);
}

function isDeep(item: Value): boolean {
  return [...entriesOf(item)?.values() ?? []].some((value) =>
    /list|map/.test(resolved(value).kind)
  );
}

function innerValues(name: string, value: Value): [string, Value][] {
  if (value.kind === "map") return [...entriesOf(value) ?? []];
  if (value.kind === "list") return value.items.filter(isDeep).map((item) => [name, item]);
  const parts = value.kind === "call"
    ? [...value.receiver ? [value.receiver] : [], ...value.args]
    : [];
  const written = parts.filter(({ kind }) => kind === "list" || kind === "map" || kind === "call");
  return [
    ...written.map((part): [string, Value] => [name, part]),
    ...value.kind === "call" ? value.named : [],
  ];
}

/** Drops a repeat of a graph, and a graph without costs that another gives with them. */
function distinct(drafts: Found[]): Found[] {
  if (drafts.length < 2) return drafts;
  const key = ({ edges }: Draft, withCosts: boolean): string =>
    [
      ...new Set(edges.map(({ from, to, cost }) =>
        (withCosts ? [from, to, cost ?? 1] : [from, to]).join("\n")
      )),
    ].sort().join("\n");
  const isBare = ({ edges }: Draft): boolean => edges.every(({ cost }) => cost === undefined);
  const byKey = new Map<string, Found>();
  for (const draft of drafts) {
    const known = byKey.get(key(draft, true));
    if (known) known.doubts = [...known.doubts, ...draft.doubts];
    else byKey.set(key(draft, true), draft);
  }
  const kept = [...byKey.values()];
  const costed = new Set(kept.filter((draft) => !isBare(draft)).map((draft) => key(draft, false)));
  return kept.filter((draft) => !isBare(draft) || !costed.has(key(draft, false)));
}
