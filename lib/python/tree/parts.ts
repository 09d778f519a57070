/** The parts of what a search returns, such as a value beside a move. */
import type { Definition, Value } from "../harness.ts";

const MOST_PARTS = 4;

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
    partsOf(value).filter((part): part is [string, number] => typeof part[1] === "number"),
  );
}

/** As the source writes them, the parts of a returned tuple that are not among those `read`. */
export function unreadParts({ returns }: Definition, read: (string | undefined)[]): string[] {
  return Object.entries(returns)
    .filter(([place]) => place && !read.includes(`returned.${place}`) && !read.includes("returned"))
    .map(([, label]) => label);
}
