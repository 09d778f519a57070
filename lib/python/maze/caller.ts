/** What a program tells its user once the search that is checked has answered. */
import type { Program } from "../judge/program.ts";
import type { Reading } from "./evidence.ts";
import { bareCode } from "./notation/names.ts";
import { PROBE_WORK } from "./probing.ts";

const NO_WAY =
  /\bno (valid |possible )?(solution|path|way|route|exit)|not (found|solvable|reachable)|un(solvable|reachable)|(can't|cannot) (be )?(solve|reach)|見つかりません|(到達|解)でき(ません|ない)/i;
/** A message that is printed on some condition, as a heading or a legend is not. */
const CONDITIONAL = /\b(if|else)\b.*(\n.*)?/g;

/** Whether the whole program says "no way" of mazes that have one, just as of those that do not. */
export function deniesEveryWay(program: Program, reading: Reading): boolean {
  const { notation, observed } = reading.inScript ?? reading;
  const isCalled = notation.entry && !notation.request(observed[0].maze).driver;
  const branches = bareCode(program.source).match(CONDITIONAL) ?? [];
  if (!isCalled || !branches.some((code) => NO_WAY.test(code))) return false;
  const denials = ["blocked", "near", "tree"].map((wanted) => {
    const probe = observed.find(({ kind }) => kind === wanted);
    const request = probe && { ...notation.request(probe.maze), entry: "", isFresh: true };
    const lines = request && program.run(request, PROBE_WORK).printed.split("\n");
    return lines?.filter((line) => NO_WAY.test(line)).length ?? 0;
  });
  return denials[0] > 0 && denials.every((count) => count === denials[0]);
}
