/** The parts of a search that no test came to, and which a `correct` verdict therefore does not cover. */
import { withoutText } from "./kin.ts";
import type { Program } from "./program.ts";

/** A line that queues something or fills in a table. Others that never run mostly refuse bad input. */
const STORES = /\.(append|add|put|push)\w*\(|\bheappush\(|^\s*[\w.]+\[.*\] *[-+]?=[^=]/;

/** The lines that store something and never ran, in those functions of these searches that did. */
export function untriedLines(program: Program, entries: string[], run: Set<number>): number[] {
  const lines = withoutText(program.source).split("\n");
  // A function's first line runs when it is defined.
  const entered = new Set(
    [...run].filter((line) => !/^\s*def /.test(lines[line - 1])).map((line) =>
      program.ownerOf(line)
    ),
  );
  const isPart = (owner: string): boolean =>
    entered.has(owner) && entries.some((entry) => entry === owner || program.calls(entry, owner));
  return lines.flatMap((text, at) =>
    STORES.test(text) && !run.has(at + 1) && isPart(program.ownerOf(at + 1)) ? [at + 1] : []
  );
}
