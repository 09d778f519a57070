/** Marks one run of a maze search, once it is settled how its answer is read. */
import { parseGrid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Outcome, Value } from "../harness.ts";
import type { Mark, Trial } from "../judge/check.ts";
import { literal, sequence } from "../literal.ts";
import type { Example } from "../report.ts";
import type { Claim, Parts } from "./answer/claim.ts";
import { PATH_FORMS } from "./answer/fit_part.ts";
import {
  type Answer,
  answerOf,
  channelOf,
  claimFor,
  faultOf,
  type Form,
  keptName,
  pathOf,
  type Standard,
} from "./answer/form.ts";
import type { Labels } from "./answer/labels.ts";
import { leavesOutPaths, listsBrokenPath, listsDetour, variesInNumber } from "./answer/listing.ts";
import { partsOf } from "./answer/parts.ts";
import type { Reading } from "./evidence.ts";
import { pathCounts } from "./paths.ts";
import { fewestMoves, MOVE_SETS } from "./rules.ts";

/** A dict of parents or of distances is shown as what it says of the goal. */
function keptText(kept: Value, claim?: Claim): string {
  if (Array.isArray(kept) || typeof kept !== "object" || kept === null) return literal(kept);
  return claim?.kind === "cells"
    ? sequence(claim.cells.map((cell) => sequence(cell.map(String), "tuple")))
    : literal(claim?.kind === "number" ? claim.value : null);
}

export class Marking {
  readonly main: Form;
  /** Whether a path of cells begins with the start itself. Undefined for any other answer. */
  readonly listsStart?: boolean;
  /** Whether it returns a list of paths, every one of which must lead to the goal. */
  readonly #isList: boolean;
  /** A maze keeps its right answers, and most steps ask about the same one. */
  #last?: [grid: string, Maze];

  constructor(
    private readonly reading: Reading,
    readonly forms: Form[],
    private readonly standard: Standard,
    private readonly labels: Labels,
  ) {
    const [main] = [this.main] = forms;
    const starts = reading.observed.flatMap(({ parts, maze }) => {
      const claim = claimFor(main, parts);
      return claim?.kind === "cells"
        ? [pathOf({ ...main, omitsGoal: false }, claim, maze)!.length === claim.cells.length]
        : [];
    });
    this.#isList = main.key.startsWith("returned.0") && !("1" in labels) &&
      variesInNumber(main, reading.fit.checked[0].right);
    if (starts.length > 0) this.listsStart = starts.includes(true);
  }

  mazeOf(grid: string): Maze {
    if (this.#last?.[0] !== grid) this.#last = [grid, parseGrid(grid)];
    return this.#last[1];
  }

  fewestIn(grid: string): number | null {
    return fewestMoves(this.mazeOf(grid), MOVE_SETS[this.standard.moves]);
  }

  mark(grid: string, outcome: Outcome): Mark | undefined {
    const { forms, standard, main, reading: { fit } } = this;
    const hasNoWay = this.fewestIn(grid) === null;
    if (outcome.end !== "returned" || outcome.isOutside) {
      return outcome.error?.isDeliberate && hasNoWay ? {} : undefined;
    }
    const maze = this.mazeOf(grid);
    const parts = partsOf(outcome, maze, this.labels);
    if (hasNoWay && this.#saysNo(parts, maze)) return {};
    const faults = forms.map((form) => faultOf(form, claimFor(form, parts), maze, standard));
    for (const [at, form] of forms.entries()) {
      // Beside a part that has found the way, marks that stop short are a drawing with gaps.
      const hasGaps = form.kind === "drawing" && faults[at] === "missed" && parts.has(form.key) &&
        faults.includes(undefined);
      const fault = hasGaps ? "brokenPath" : faults[at];
      if (fault === "missed" && this.#isInOtherWords(parts, form)) return { fault: "unreadable" };
      if (fault && this.#mayMeanOtherwise(parts, maze, at)) return { fault: "unreadable" };
      if (fault) {
        const part = fit.checked[at].label.replace(/^local\./, "");
        return { fault, place: at, part: forms.length > 1 ? part : undefined };
      }
    }
    if (this.#isList && listsBrokenPath(main, parts, maze, standard.moves)) {
      return { fault: "brokenPath" };
    }
    if (!standard.allPaths) return {};
    if (leavesOutPaths(main, parts, maze, standard.moves)) return { fault: "missingPaths" };
    return listsDetour(main, parts, maze) ? { fault: "repeatsCell" } : {};
  }

  answerTo({ case: grid, ...outcome }: Trial): Answer {
    if (outcome.end !== "returned") return outcome.error?.isDeliberate ? null : "unreadable";
    const [{ main, standard }, maze] = [this, this.mazeOf(grid)];
    const claim = claimFor(main, partsOf(outcome, maze, this.labels));
    // A path through walls has a length all the same, which a mistaken rule may predict.
    const path = main.kind === "path" && pathOf(main, claim, maze);
    if (path && claim?.kind === "cells" && this.listsStart && !main.omitsGoal) {
      return claim.cells.length - 1;
    }
    return path ? path.length - 1 : answerOf(main, claim, maze, standard);
  }

  example(grid: string, outcome?: Outcome): Example {
    const [{ main, standard }, maze] = [this, this.mazeOf(grid)];
    const parts = outcome && partsOf(outcome, maze, this.labels);
    const drawn = this.forms.find(({ kind }) => kind === "path");
    const isPrinted = channelOf(main) === "printed";
    const kept = outcome?.kept?.[keptName(main) ?? ""];
    const path = drawn && pathOf(drawn, parts?.get(drawn.key)?.claim, maze);
    const shown = kept === undefined ? outcome?.shown : keptText(kept, parts!.get(main.key)?.claim);
    return {
      subject: maze,
      input: this.reading.notation.text(maze),
      expected: this.fewestIn(grid),
      paths: standard.allPaths || main.kind === "count"
        ? pathCounts(maze, standard.moves)?.[0]
        : undefined,
      actual: outcome?.end !== "returned"
        ? undefined
        : isPrinted
        ? outcome.printed.trimEnd()
        : shown,
      isPrinted,
      isKept: kept !== undefined,
      path,
    };
  }

  /** A path that is often wrong cannot show its own form, so a failure must be one in every form. */
  #mayMeanOtherwise(parts: Parts, maze: Maze, at: number): boolean {
    const form = this.forms[at];
    return Boolean(this.reading.fit.checked[at].isAttempt) && !this.standard.isStrict &&
      form.kind === "path" &&
      PATH_FORMS.some((other) =>
        !other.omitsGoal &&
        !faultOf({ ...form, ...other }, claimFor(form, parts), maze, this.standard)
      );
  }

  /** Beside a plain False, or None for a path, the rest of an answer is not meant to be read. */
  #saysNo(parts: Parts, maze: Maze): boolean {
    const isPlain = (form: Form): boolean =>
      form.kind === "flag" || form.kind === "path" && !this.standard.isStrict;
    return this.reading.fit.others.some(({ form, isSound }) =>
      isPlain(form) && isSound && channelOf(form) !== "kept" && parts.has(form.key) &&
      answerOf(form, claimFor(form, parts), maze, this.standard) === null
    );
  }

  /** Whether a part is missing, and the answer holds something that those for no way do not. */
  #isInOtherWords(parts: Parts, form: Form): boolean {
    if (this.standard.isStrict || parts.has(form.key)) return false;
    const refusals = this.reading.observed.filter(({ kind }) => kind === "blocked");
    return [...parts].some(([key, { claim, isDerived }]) =>
      key.startsWith(channelOf(form)) && claim.kind !== "no" &&
      (key.includes(" says ") || !isDerived && form.kind !== "flag") &&
      !refusals.some((refusal) => refusal.parts.get(key)?.claim.kind === claim.kind)
    );
  }
}
