import type { Doubt, Draft, DraftEdge, Manner } from "../types.ts";
import { has, is, type Term } from "../vocabulary.ts";
import { costIn, isPlace } from "./fields.ts";
import type { Cell, Rows } from "./rows.ts";

interface Column {
  key: string;
  /** One for each row. */
  cells: Cell[];
  /** Every cell that is there is a number, as opposed to a name. */
  numeric: boolean;
}

interface Ends {
  /** In lists of neighbours, the rows' owners may be the other end. */
  ends: Column[];
  manner: Manner;
}

const isName = (cell: Cell): boolean => typeof cell === "string" || Number.isFinite(cell);
const nameIn = (cell: Cell): string => `${cell}`;
const costOf = (cell: Cell): number | undefined =>
  typeof cell === "number" ? cell : typeof cell === "string" ? costIn(cell) : undefined;

/** Every way in which the rows' columns can be taken as two ends and a cost. */
export function readRows(rows: Rows, nodes?: Set<string>): Draft[] {
  const { lines, owners } = rows;
  if (lines.length === 0 || rows.isTooWide) return [];
  const columns = [...rows.columns].map(([key, cells]): Column => {
    while (cells.length < lines.length) cells.push(undefined);
    const numeric = cells.every((cell) => cell === undefined || typeof cell === "number");
    return { key, cells, numeric };
  });
  const nameable = columns.filter(({ cells }) => cells.every(isName));
  const options = nodes ? neighbourColumns(nameable, owners, nodes) : endColumns(nameable);
  // One string for each node makes every later look-up of it cheap.
  const names = new Map<Cell, string>();
  const shared = (cell: Cell): string =>
    names.get(cell) ?? names.set(cell, nameIn(cell)).get(cell)!;
  return options.flatMap(({ ends, manner }) => {
    const [from, to] = [nodes ? owners : ends[0].cells.map(shared), ends.at(-1)!.cells.map(shared)];
    const rest = columns.filter((column) => !ends.includes(column));
    const { costs, directions, doubts } = sortColumns(rest, lines);
    const plain = costs.filter(({ key }) => /^(weight|cost)$/i.test(key));
    const isPlain = plain.length === 1 && !costs.some(({ key }) => /^label$/i.test(key));
    return (isPlain ? plain : costs.length > 0 ? costs : [undefined]).map((column): Draft => ({
      nodes: [],
      edges: lines.map((line, at): DraftEdge => ({
        from: from[at],
        to: to[at],
        cost: column && costOf(column.cells[at]),
        directed: directions?.[at],
        line,
      })),
      manner: costs.length > 1 ? { code: "costColumn", name: titleOf(column!) } : manner,
      doubts,
    }));
  });
}

function named(columns: Column[], term: Term): Column | undefined {
  const keyed = columns.filter(({ key }) => !isPlace(key));
  return keyed.find(({ key }) => is(term, key)) ??
    keyed.find(({ key }) => has(term, key.replace(/\b[a-z]\b/gi, "")));
}

function endColumns(columns: Column[]): Ends[] {
  const manner: Manner = { code: "edges" };
  const from = named(columns, "from");
  const to = named(columns.filter((column) => column !== from), "to");
  if (from && to) return [{ ends: [from, to], manner }];
  const usable = columns.filter(({ key }) =>
    !is("cost", key) && !is("heuristic", key) && !is("decoration", key)
  );
  const texts = usable.filter(({ numeric }) => !numeric);
  // Ends are columns that share names. A first column that shares none numbers the edges.
  const pairs = [texts, texts.slice(1), usable, usable.slice(1)].map((each) => each.slice(0, 2))
    .filter((pair) => pair.length === 2);
  // Numbers may be shared by chance, with costs too, so they keep their places.
  const ends = (texts.length > 0 && pairs.find(overlap)) || pairs[0];
  if (!ends || (!isPlace(ends[0].key) && !overlap(ends))) return [];
  const costFirst = usable.slice(1);
  // Kruskal's algorithm puts the cost first, so that is offered where it fits much better.
  const slack = texts.length === 0 && usable.length === 3 && gaps(ends) - ends[0].cells.length / 10;
  return slack && slack > 0 && 2 * gaps(costFirst) < slack
    ? [{ ends, manner: { code: "costLast" } }, { ends: costFirst, manner: { code: "costFirst" } }]
    : [{ ends, manner }];
}

function overlap([first, second]: Column[]): boolean {
  const names = new Set(first.cells.map(nameIn));
  return second.cells.some((cell) => names.has(nameIn(cell)));
}

/** Numbered nodes run without gaps, and seldom have edges to themselves. */
function gaps(pair: Column[]): number {
  const [first, second] = pair.map(({ cells }) => cells as number[]);
  const numbers = new Set(first);
  let [least, most, loops] = [Infinity, -Infinity, 0];
  second.forEach((number, at) => {
    numbers.add(number);
    least = Math.min(least, number, first[at]);
    most = Math.max(most, number, first[at]);
    loops += +(number === first[at]);
  });
  return most - least + 1 - numbers.size + loops;
}

function neighbourColumns(columns: Column[], owners: string[], nodes: Set<string>): Ends[] {
  const from = columns.filter(({ cells }) => cells.every((cell, at) => nameIn(cell) === owners[at]))
    .slice(0, 1);
  const others = columns.filter((column) => column !== from[0]);
  const to = named(others, "to") ?? named(others, "node") ?? others.find(({ numeric }) => !numeric);
  const places = others.filter(({ key }) => isPlace(key)).slice(0, 2);
  if (to || places.length < 2) {
    const manner: Manner = { code: "neighbours" };
    return (to ? [to] : places).map((column) => ({ ends: [...from, column], manner }));
  }
  // In (2, 5), either number may be the neighbour. One that is no node, or comes twice, is not.
  const faults = places.map(({ cells }) => {
    const listedBy = new Map<Cell, string>();
    const isOdd = cells.some((cell, at) => {
      const isRepeat = listedBy.get(cell) === owners[at];
      listedBy.set(cell, owners[at]);
      return isRepeat || nameIn(cell) === owners[at];
    });
    return +isOdd + +cells.some((cell) => !nodes.has(nameIn(cell)));
  });
  return places.flatMap((column, at) =>
    faults[at] > faults[1 - at] ? [] : [{
      ends: [...from, column],
      manner: { code: at === 0 ? "costLast" : "costFirst" } as const,
    }]
  );
}

/** Sorts the columns that are not the ends into costs, directions, decoration and doubts. */
function sortColumns(columns: Column[], lines: number[]) {
  const doubts: Doubt[] = [];
  const costs: Column[] = [];
  let directions: (boolean | undefined)[] | undefined;
  for (const column of columns) {
    const { key, cells } = column;
    const directionOf = directionReader(key);
    // A label is a cost where it is a number, and worth a doubt where it only has one in it.
    const isDecoration = is("decoration", key) &&
      !(/^label$/i.test(key) && cells.some((cell) => /\d/.test(nameIn(cell))));
    const hasNumbers = cells.some((cell) => costOf(cell) !== undefined);
    if (cells.every((cell) => cell === undefined || directionOf(cell) !== undefined)) {
      directions = cells.map((cell, at) => directions?.[at] ?? directionOf(cell));
    } else if (isDecoration) continue;
    else if (hasNumbers && !has("heuristic", key) && !has("coordinates", key)) costs.push(column);
    else {
      const odd = cells.findIndex((cell) => cell !== undefined && costOf(cell) === undefined);
      doubts.push({ code: "column", name: titleOf(column), line: lines[Math.max(odd, 0)] });
    }
  }
  return { costs, directions, doubts };
}

const titleOf = ({ key }: Column): string => isPlace(key) ? `#${Number(key.slice(1)) + 1}` : key;

/** Reads whether a cell such as `oneway: true` or `Type: Undirected` makes its edge one-way. */
function directionReader(key: string): (cell: Cell) => boolean | undefined {
  if (is("direction", key)) {
    return (cell) => is("oneWay", nameIn(cell)) || (is("twoWay", nameIn(cell)) ? false : undefined);
  }
  const meant = has("twoWay", key) ? false : has("oneWay", key) || undefined;
  if (meant === undefined) return () => undefined;
  return (cell) => {
    if (typeof cell === "boolean") return cell === meant;
    const text = nameIn(cell);
    return /^(true|yes|1)$/i.test(text) ? meant : /^(false|no|0)$/i.test(text) ? !meant : undefined;
  };
}
