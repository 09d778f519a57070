/** How far ahead a search looks, where the program itself sets a limit. */
import { MAX_DEPTH } from "../../../game/rules.ts";
import type { Program } from "../../judge/program.ts";
import { type Expression, inputsOf, isInner, stepOf } from "../inputs.ts";

/** In moves. Infinity if nothing limits it, and NaN if something may whose value is not known. */
export function horizonOf(program: Program, entry: string): number {
  const reach = [entry, ...program.calledBy(entry).map(({ name }) => name)];
  const own = program.definition(entry)!.parameters.map(({ name }) => name);
  const limits = [...new Set(reach)].filter((name) => program.isRecursive(name)).flatMap((search) =>
    inputsOf(program, search).variables.flatMap((variable): Expression[] => {
      const step = variable.kind === "parameter" && stepOf(variable);
      if (step === 1) return variable.compared.filter(({ within }) => reach.includes(within));
      // A depth that counts down is ours to give, unless a caller gives it.
      const isStart = ({ within }: Expression): boolean =>
        within === entry && !program.isRecursive(entry);
      return step === -1 ? variable.given.filter(isStart) : [];
    })
  );
  // As in `if level == "easy" and depth >= 2`.
  const isForOneSetting = ({ text, within }: Expression): boolean =>
    program.textOf(within).split("\n").some((line) =>
      /== *["']\w+["'] and /.test(line) && line.includes(`= ${text}`)
    );
  const depths = limits.filter(({ text }) => !own.includes(text.split(" ")[0]))
    .map((limit) => typeof limit.value !== "number" || isForOneSetting(limit) ? NaN : limit.value);
  // A test for 0 or 1 picks out the root.
  return Math.min(...depths.filter((depth) => !(depth <= 1 || depth >= MAX_DEPTH)));
}

/** The same, but with the depth that the program gives it, in place of one that is ours. */
export function horizonAsCalled(program: Program, entry: string): number {
  const depths = inputsOf(program, entry).variables
    .filter((variable) => variable.kind === "parameter" && stepOf(variable) === -1)
    .flatMap(({ given }) => given.filter((each) => !isInner(program, entry, each)))
    .map(({ value }) => typeof value === "number" && value > 0 ? value : Infinity);
  return Math.min(horizonOf(program, entry), depths.length > 0 ? Math.max(...depths) : Infinity);
}
