import { MAX_EDGES, MAX_NODES } from "../graph.ts";
import type { LinkError } from "../link.ts";

export type Refusal =
  | { code: "empty" | "tooMuchText" | "tooMuchYaml" | "notText" | "noGraph" | "tooLarge" }
  | { code: "syntax" | "longName" | "hugeCost"; line: number }
  | { code: "negative"; line: number; from: string; to: string; cost: number }
  | { code: "link"; error: LinkError };

/** Thrown by any stage, and turned into a result by `readGraph`. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** Refuses at a glance a text with more of any one of `marks` than the largest graph needs. */
export function refuseFlood(marks: string, text: string): void {
  for (const mark of marks) {
    let left = MAX_NODES + 2 * MAX_EDGES;
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (left-- === 0) throw new Refused({ code: "tooLarge" });
    }
  }
}
