/** Finds the trees in a program or a fragment of one. */
import { labelOf, partsOf, type Value } from "../../source/mod.ts";
import { attempt, type Draft, fail } from "../draft.ts";
import { isNode, type SearchCall } from "./calls.ts";
import { type Context, draftOf, scoreOf } from "./nodes.ts";
import type { Held, Objects } from "./objects.ts";
import { columnOf, draftOfTable, rowsOf, type Table, tableOf, turnsIn } from "./table.ts";
import { type Candidate, MAX_ROOTS } from "./types.ts";

const TREE_NAME = /tree|game|root|lea(f|ves)|terminal|score|val(ue|s|ores)|util|payoff|arbol|木/i;
export const OTHER_NAME =
  /maze|grid|board|matrix|state|^dirs?$|direction|win|lines|^d[xyrc]$|expected|color/i;

interface Found extends Candidate {
  value: Value;
  /** The values that it is made of. */
  used: Set<Value>;
}

export function candidatesIn(objects: Objects, calls: SearchCall[]): Candidate[] {
  const passed = new Set(calls.flatMap(partsOf));
  const sources = new Map<Value, Held>();
  for (const held of objects.held) if (!sources.has(held.value)) sources.set(held.value, held);
  for (const value of passed) {
    const { line } = value;
    if (!sources.has(value)) sources.set(value, { value, line, within: "", conditional: false });
  }
  const data = [...sources.values()].filter(({ value, conditional }) =>
    value.kind === "call" ? isNode(value) && !conditional : !!rowsOf(value)?.size
  );
  const isAlone = objects.held.length <= 2;

  function found(
    held: Held,
    spelling: Found["spelling"],
    read: (context: Context) => Draft,
  ): Found {
    const { name, value, line } = held;
    const used = new Set<Value>();
    const draft = attempt(() => {
      if (objects.changed.has(value)) fail("computed", objects.changed.get(value));
      return read({ changed: objects.changed, used });
    });
    const isLikely = name === undefined
      ? isAlone || /tree/i.test(held.within)
      : TREE_NAME.test(name) && !OTHER_NAME.test(name);
    const isBuilt = spelling === "table" || spelling === "objects";
    const standing = passed.has(value) && !OTHER_NAME.test(name ?? "")
      ? "searched"
      : isLikely || (isAlone && !OTHER_NAME.test(name ?? "")) || (isBuilt && isWhole(draft))
      ? "likely"
      : "doubtful";
    const own = calls.filter((call) => partsOf(call).includes(value));
    return { name, line, spelling, draft, standing, calls: own, value, used };
  }

  /** One for each root, and for each other table that could hold the leaves' values. */
  function tables(held: Held, table: Table): Found[] {
    const others = data.slice(0, MAX_VALUES).filter(({ value }) => value !== held.value);
    const covered = (values: Map<string, Value>): number =>
      table.unvalued.filter((name) => values.has(name)).length;
    const columns = others.flatMap((other) => {
      const isScores = (cell: Value): boolean =>
        scoreOf(cell) !== undefined ||
        (!table.numbered && cell.kind === "list" && !!columnOf(cell, scoreOf));
      const values = columnOf(other.value, (cell) => isScores(cell) ? cell : undefined);
      const fits = other.value.kind === "map" || values?.size === table.rows.size ||
        rowsOf(other.value)?.size === table.rows.size;
      return values && fits && covered(values) > 0 ? { other, values } : [];
    });
    const most = Math.max(0, ...columns.map(({ values }) => covered(values)));
    const fitting = columns.filter(({ values }) => covered(values) === most);
    // A list of lists is a table of indices only if something gives its leaves their values.
    if (held.value.kind === "list" && table.numbered && most < Math.max(1, table.unvalued.length)) {
      return [];
    }
    const turnTables = others.filter(({ value, name }) =>
      [...turnsIn(value, name)?.keys() ?? []].some((node) => table.rows.has(node))
    );
    const turns = new Map(turnTables.flatMap(({ value, name }) => [...turnsIn(value, name)!]));
    const starts = [...passed].map(labelOf);
    const isStart = (name: string): boolean =>
      starts.includes(name) &&
      (table.numbered ? table.roots.includes(name) : !table.unvalued.includes(name));
    const started = [...table.rows.keys()].filter(isStart);
    return (started.length > 0 ? started : table.roots).slice(0, MAX_ROOTS).flatMap((root) =>
      (fitting.length > 0 ? fitting : [undefined]).map((column) => {
        const one = found(held, "table", (context) => {
          const { value } = column?.other ?? held;
          if (context.changed.has(value)) fail("computed", context.changed.get(value));
          for (const part of [column?.other ?? held, ...turnTables]) context.used.add(part.value);
          return draftOfTable(table, root, { values: column?.values, turns }, context);
        });
        const name = [
          held.name,
          (table.roots.length > 1 || started.length > 1) && root,
          column?.other.name,
        ];
        const isStarted = started.length > 0 && !table.numbered && isWhole(one.draft);
        return {
          ...one,
          name: name.filter(Boolean).join(" + ") || undefined,
          // Routes that meet again are likelier a graph's, with estimates beside it.
          standing: isStarted
            ? "searched"
            : table.merges && isWhole(one.draft) && calls.length === 0
            ? "doubtful"
            : one.standing,
        };
      })
    );
  }

  const all = data.slice(0, MAX_VALUES).flatMap((held): Found[] => {
    const { value } = held;
    const table = tableOf(value);
    const asTables = table ? tables(held, table) : [];
    if (asTables.length > 0) return asTables;
    const isFlat = value.kind === "list" && columnOf(value, scoreOf)?.size === value.items.length;
    const spelling = isFlat ? "flat" : value.kind === "call" ? "objects" : "nested";
    const one = found(held, spelling, (context) => unwrapped(value, draftOf(value, context)));
    if (isCostTable(value)) one.draft = attempt(() => fail("weighted", value.line));
    const isValues = value.kind === "map" && columnOf(value, scoreOf) && !isAlone;
    const isTwig = one.draft.ok && one.draft.value.children.length === 0;
    const isOther = !isAlone &&
      (OTHER_NAME.test(held.name ?? "") ||
        (one.standing === "doubtful" &&
          (isFlat || held.name === undefined || !isWhole(one.draft))));
    return isValues || isTwig || isOther ? [] : [one];
  });
  return all.filter(({ value }) =>
    !all.some((other) => other.value !== value && other.used.has(value))
  );
}

/** A limit on the work that a large program can cause. */
const MAX_VALUES = 400;

/** Whether it has two leaves or more, and a value for every one. */
function isWhole(read: Candidate["draft"]): boolean {
  const leaves = ({ children, value }: Draft): number =>
    children.reduce((sum, child) => sum + leaves(child), 0) ||
    (children.length > 0 || value === undefined ? NaN : 1);
  return read.ok && leaves(read.value) > 1;
}

/** `{"A": {"B": 4}, "B": {"A": 4}}` is a graph. In a tree keyed by moves, a row has its own key too. */
function isCostTable(value: Value): boolean {
  const rows = value.kind === "map" ? [...rowsOf(value)!] : [];
  const costs = rows.map(([, row]) => row.kind === "map" && columnOf(row, scoreOf));
  return rows.every(([name], at) => costs[at] !== false && !(costs[at] && costs[at].has(name))) &&
    rows.some(([name]) => costs.some((row) => row && row.has(name)));
}

/** The braces round `{"A": {...}}` are not a node. */
function unwrapped(value: Value, draft: Draft): Draft {
  const isWrapper = value.kind === "map" && value.entries.length === 1 &&
    draft.children.length === 1;
  return isWrapper ? draft.children[0] : draft;
}
