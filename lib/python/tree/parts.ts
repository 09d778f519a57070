/** The parts of what a search returns, such as a value beside a move. */
import type { Definition, Value } from "../harness.ts";

const MOST_PARTS = 4;
/** A value may be a word, or the member of an enum. */
const RESULTS = new Map(Object.entries({ win: 1, draw: 0, tie: 0, lose: -1, loss: -1 }));

/** The whole under the key `returned`, and each part of a short tuple or dict under `returned.0` and so on. */
export function partsOf(value: Value = null): [string, Value][] {
  const inner = Array.isArray(value)
    ? [...value.entries()]
    : typeof value === "object" && value?.entries || [];
  const parts = inner.length > MOST_PARTS ? [] : inner;
  return [
    ["returned", value],
    ...parts.map(([key, part]): [string, Value] => [`returned.${key}`, part]),
  ];
}

export function numbersIn(value?: Value): Map<string, number> {
  return new Map(
    partsOf(value).map(([key, part]) => [key, RESULTS.get(`${part}`.toLowerCase()) ?? part])
      .filter((part): part is [string, number] => typeof part[1] === "number"),
  );
}

/** By key, what the source calls each part: an expression in a tuple, or a key of a dict. */
export function labelsOf({ returns }: Definition, value?: Value): [string, string][] {
  const keys = typeof value === "object" && !Array.isArray(value) && value?.entries || [];
  return [...Object.entries(returns), ...keys.map(([key]) => [`${key}`, `${key}`])]
    .filter(([place]) => place).map(([place, label]) => [`returned.${place}`, label]);
}

/** The parts of an answer that are not among those `read`. */
export function unreadParts(
  definition: Definition,
  read: (string | undefined)[],
  value?: Value,
): string[] {
  return labelsOf(definition, value)
    .filter(([key]) => !read.includes(key) && !read.includes("returned")).map(([, label]) => label);
}
