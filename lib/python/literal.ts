/** Values as Python source, which is how a case is both given to a program and shown. */

export type Scalar = string | number | boolean | null;

/**
 * @example
 * ```ts
 * literal([1, "E", null, true]); // '[1, "E", None, True]'
 * ```
 */
export function literal(value: Scalar | readonly unknown[]): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "None" : JSON.stringify(value);
}

/** A list, or a tuple if `type` says so, of items that are already source. */
export function sequence(items: string[], type: string = "list", gap: string = " "): string {
  const inside = items.join(`,${gap}`);
  return type === "tuple" ? `(${inside}${items.length === 1 ? "," : ""})` : `[${inside}]`;
}

/** A table with each row on a line of its own. Rows are lists, tuples or strings. */
export function table(rows: Scalar[][], rowType: string = "list", type: string = "list"): string {
  const written = rows.map((row) =>
    rowType === "str" ? literal(row.join("")) : sequence(row.map(literal), rowType)
  );
  return sequence(written, type, "\n ");
}

/** A table that holds `fill`, which is already source, in every cell. */
export function blankTable(fill: string, { rows, cols }: { rows: number; cols: number }): string {
  return `[[${fill}] * ${cols} for _ in range(${rows})]`;
}

export function dict(entries: [key: string, value: string][], gap: string = " "): string {
  return `{${entries.map(([key, value]) => `${key}: ${value}`).join(`,${gap}`)}}`;
}

/** Assignments that a reader can paste, with the rows of a table kept in line. */
export function assignments(values: [name: string, source: string][]): string {
  return values.map(([name, source]) =>
    `${name} = ${source.replaceAll("\n ", `\n${" ".repeat(name.length + 4)}`)}`
  ).join("\n");
}
