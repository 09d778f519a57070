import { fromData, resolved, type Value } from "../../../source/value.ts";
import { MAX_EDGES } from "../../graph.ts";
import { Refused } from "../refusal.ts";
import { addFields, nameOf } from "./fields.ts";

/**
 * One field of one edge: a number, a flag, or a name, which may spell a number. `null` is anything
 * else, such as a list or a call, and `undefined` a field that this edge lacks.
 */
export type Cell = number | boolean | string | null | undefined;

const MAX_COLUMNS = 40;

/** Edges as written, kept column by column so that an edge costs no object of its own. */
export class Rows {
  readonly columns: Map<string, Cell[]> = new Map();
  readonly lines: number[] = [];
  /** In lists of neighbours, the node that each row belongs to. */
  readonly owners: string[] = [];
  /** No list of edges has so many different fields. */
  isTooWide = false;

  static of(items: Value[]): Rows {
    refuseOver(items.length);
    const rows = new Rows();
    for (const item of items) rows.add(item);
    return rows;
  }

  /** Adds a tuple, a record or a constructor's arguments as a row. */
  add(item: Value, owner?: string): void {
    addFields(item, this.#fields);
    if (owner !== undefined) this.owners.push(owner);
    this.end(item.line);
  }

  /** Sets a field of the row in hand. */
  set(key: string, cell: Cell): void {
    let cells = this.columns.get(key);
    if (!cells) {
      if (this.columns.size === MAX_COLUMNS) return void (this.isTooWide = true);
      this.columns.set(key, cells = []);
    }
    while (cells.length < this.lines.length) cells.push(undefined);
    cells[this.lines.length] = cell;
  }

  /** Closes the row in hand. */
  end(line: number): void {
    refuseOver(this.lines.push(line));
  }

  /** As a list of records, for a table that turns out to be about something other than edges. */
  records(): Value {
    const items = this.lines.map((line, at) => {
      const cells = [...this.columns].map(([key, cells]) => [key, cells[at]] as const);
      return fromData(new Map(cells), line);
    });
    return { kind: "list", items, line: this.lines[0] ?? 1 };
  }

  #fields = {
    has: (key: string): boolean => this.columns.get(key)?.[this.lines.length] !== undefined,
    set: (key: string, value: Value): void => this.set(key, cellFrom(value)),
  };
}

/** A two-way edge may be written from both of its ends. */
export function refuseOver(rows: number): void {
  if (rows > 2 * MAX_EDGES) throw new Refused({ code: "tooLarge" });
}

function cellFrom(value: Value): Cell {
  const found = resolved(value);
  return found.kind === "number" || found.kind === "boolean" ? found.value : nameOf(value) ?? null;
}
