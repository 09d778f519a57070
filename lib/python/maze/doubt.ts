/** When a failure under inferred terms may mean other rules, and not a mistake. */
import type { Trial } from "../judge/check.ts";
import { canRoll } from "../problems/solvers.ts";
import type { Mistake, Reason } from "../report.ts";
import { answerOf, claimFor } from "./answer/form.ts";
import { PATH } from "./answer/labels.ts";
import { isTrusted } from "./evidence.ts";
import type { Experiments } from "./experiments.ts";
import { fewestMoves, MOVE_SETS } from "./rules.ts";

/** A search with one of these may give up by design. */
const INCOMPLETE = /limit|max_?(depth|steps|iter|moves)|follow|hill|beam|random\.choice|epsilon/i;

export function doubtOf(
  { fault, end, part }: Trial,
  mistake: Mistake | undefined,
  experiments: Experiments,
): Reason | undefined {
  const { program, reading: { notation, observed, fit }, main, standard } = experiments;
  if (fault === "unreadable") return "unreadable";
  // A rule that the reader has stated is not in doubt.
  const { moves, counts, direction } = program.choices;
  if (standard.isStrict || moves || counts || direction) return;
  const [{ isSound, label, isAttempt }] = fit.checked;
  // With no example to go by, an exception may come from how the maze was written.
  if (end !== "returned") {
    const isOurs = !notation.example || notation.isMadeUp || notation.mayBeStale;
    return end === "raised" && isOurs && !mistake && !isSound ? "otherRules" : undefined;
  }
  const answers = observed.filter(({ kind }) => kind !== "loop")
    .map((probe) => ({
      ...probe,
      answer: answerOf(main, claimFor(main, probe.parts), probe.maze, standard),
    }));
  const follows = (hasWay: (probe: typeof answers[number]) => boolean): boolean =>
    answers.every((probe) => hasWay(probe) === (probe.answer !== null)) &&
    answers.some((probe) => !hasWay(probe) && fewestMoves(probe.maze) !== null);
  // A ball that rolls, and a robot that goes only right and down, are exercises of their own.
  const rolls = follows(({ grid }) => canRoll(grid));
  const goesOneWay = standard.moves === "four" &&
    follows(({ maze }) => fewestMoves(maze, MOVE_SETS.rightDown) !== null);
  if (rolls || goesOneWay) return "otherRules";
  if (mistake || isAttempt && fault !== "missed") return;
  if (main.isTrail || !isTrusted(experiments.reading)) return "otherRules";
  if (main.kind === "drawing" && fault === "brokenPath") {
    return fit.checked[0].isDeclared || program.choices.answer ||
        isSound && standard.moves === "four"
      ? undefined
      : "otherRules";
  }
  // What is printed beside a right answer may be in units or an order of its own.
  const faulty = fit.checked.find((each) => each.label === part);
  const isAside = faulty && faulty !== fit.checked[0] && faulty.form.key.startsWith("printed");
  if (isAside && fault !== "tooLong") return "otherRules";
  const gaveUp = fault === "missed" && INCOMPLETE.test(program.reachOf(notation.entry));
  if (gaveUp || notation.example?.isPlain === false) return "otherRules";
  // A list of cells that is not called a path may be the cells that were visited.
  if (main.kind === "path") {
    return !isSound && !PATH.test(label) ? "otherRules" : undefined;
  }
  // Breaking walls, jumping and counting something else all give a plain search's answers on some mazes.
  const countsOtherwise = answers.some(({ maze, answer }) =>
    typeof answer === "number" && answer !== fewestMoves(maze)
  );
  const isOdd = fault === "phantom" || fault === "tooShort" ||
    countsOtherwise && !(isSound && standard.moves !== "four") ||
    standard.moves === "rightDown" || main.kind === "drawing" && fault === "tooLong";
  return isOdd ? "otherRules" : undefined;
}
