/** The game-tree task: a count of its nodes, or minimax on tic-tac-toe or on a tree of the program's own. */
import type { Definition } from "../harness.ts";
import type { Check } from "../judge/check.ts";
import { entriesOf, isCovered, outermost, ownName } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import type { Reason } from "../report.ts";
import { readCounter } from "./counts.ts";
import { readLeaves } from "./leaves/check.ts";
import { fallbackExamples, ownExamples } from "./leaves/examples.ts";
import { callsItself } from "./minimax/calls.ts";
import { type MinimaxCheck, readMinimax } from "./minimax/check.ts";
import { isOtherGame, takesChildren } from "./minimax/stand_in.ts";
import { hasOtherBoard, stylesOf } from "./minimax/styles.ts";

const LIKELY = /count|nodes|depth|bfs|dfs|tree|min_?i?_?max|nega|alpha|best|search/i;
const PLAYER = /m[ia][nx]|nega|alpha|best|optimal|(^|[._])(ai|bot|cpu)|comp/i;
const SEARCH = /mini?_?max|negamax|alpha_?beta|best_?move/i;
const MOST_ENTRIES = 6;

/** The recursive functions that choose, and then the functions that start them. */
function playersIn(program: Program): string[] {
  const quiet = [...new Set(program.survey.functions.map(({ name }) => name))]
    .filter((name) =>
      !/\binput\(/.test(program.textOf(name)) && !/(^|\.)(__\w+__|main|test\w*)$/.test(name)
    );
  const rank = (name: string): number =>
    2 * Number(PLAYER.test(name)) + Number(callsItself(program, name));
  const searches = quiet.filter((name) =>
    program.isRecursive(name) && /max|min|[<>]/.test(program.textOf(name))
  )
    .sort((a, b) => rank(b) - rank(a));
  const starts = (name: string): boolean =>
    searches.some((search) => program.definition(name)!.calls.includes(ownName(search)));
  return [...searches, ...quiet.filter((name) => !searches.includes(name) && starts(name))];
}

function holds({ lines: [first, last] }: Definition, { lines: [, end] }: Definition): boolean {
  return first < end && end <= last;
}

/** With the checks come the loops that choose a move where no function that was read does. */
function readOnBoard(program: Program, players: string[]): [Check[], Definition[]] {
  const checks: MinimaxCheck[] = [];
  const read = (entry: string): void => {
    const called = checks.find((check) => program.calls(entry, check.entry));
    const check = readMinimax(program, entry, called);
    if (check && !(check.isFallible && called)) checks.push(check);
  };
  players.slice(0, MOST_ENTRIES).forEach(read);
  const loops = program.liftLoops().filter((loop) =>
    checks.some(({ entry }) => program.calls(loop.name, entry)) &&
    !checks.some(({ entry }) => holds(program.definition(entry)!, loop))
  );
  loops.slice(0, MOST_ENTRIES).forEach(({ name }) => read(name));
  return [checks, loops];
}

export function readTreeTask(program: Program): Check[] | Reason {
  const { choices: { entry: chosen = "" }, source } = program;
  const narrowed = (names: string[]): string[] =>
    program.definition(chosen) ? names.filter((name) => name === chosen) : names;
  const entries = narrowed(entriesOf(program, LIKELY));
  const written = entries.filter((entry) => !program.definition(entry)!.isEmpty);
  if (written.length < entries.length && !written.some((entry) => LIKELY.test(entry))) {
    return "unwritten";
  }
  const read = (
    reader: (program: Program, entry: string) => Check | undefined,
    names: string[],
  ): Check[] => names.slice(0, MOST_ENTRIES).flatMap((entry) => reader(program, entry) ?? []);

  const counters = outermost(program, read(readCounter, written));
  const players = narrowed(playersIn(program)).filter((entry) =>
    !isCovered(program, entry, counters)
  );
  const onLeaves = (examplesOf: typeof ownExamples): Check[] =>
    read((program, entry) => readLeaves(program, entry, examplesOf(program, entry)), players);
  let searches = onLeaves(ownExamples);
  const isOtherBoard = searches.length === 0 && players.length > 0 &&
    hasOtherBoard(program, players[0]);
  let loops: Definition[] = [];
  // Where either would do, numbers at the leaves are the harder test.
  const mayBeTree = players.length > 0 && takesChildren(program, players[0]);
  const isUnread = (): boolean => searches.length === 0 && !isOtherBoard;
  if (isUnread() && mayBeTree) searches = onLeaves(fallbackExamples);
  if (isUnread()) [searches, loops] = readOnBoard(program, players);
  if (isUnread() && !mayBeTree) searches = onLeaves(fallbackExamples);
  const checks = [...counters, ...searches];
  // A function may choose among the search's values in some way that is no such loop.
  const chooses = (definition: Definition): boolean =>
    searches.some(({ entry }) => definition.calls.includes(ownName(entry))) &&
    /\bif .*[<>] *=? *(best|max|min)|\b(max|min)\(/i.test(program.textOf(definition.name)) &&
    !loops.some((loop) => holds(definition, loop));
  const skipped = [
    ...new Set([
      ...players.filter((entry) => PLAYER.test(ownName(entry))),
      ...[...program.survey.functions.filter(chooses), ...loops].map(({ name }) => name),
    ]),
  ].filter((entry) => !isCovered(program, entry, checks));
  // A right value must not speak for the function that is named as the search.
  const isPartial = !chosen && skipped.some((entry) => SEARCH.test(ownName(entry)));
  const asking = ({ entry, question }: Check): Check["question"] =>
    isPartial ? () => ({ reason: "partOnly", answers: [{ entry }], skipped }) : question;
  const choosesInScript = source.split("\n").some((line, at) =>
    /\b(max|min)\(/.test(line) && !program.ownerOf(at + 1) &&
    searches.some(({ entry }) => line.includes(`${ownName(entry)}(`))
  );
  const noting = ({ review }: Check): Check["review"] => (tester) => {
    const { notes = [], ...found } = review?.(tester) ?? {};
    return { ...found, notes: choosesInScript ? [...notes, "printout"] : notes };
  };
  if (checks.length > 0) {
    return checks.map((check) => ({
      ...check,
      skipped,
      question: asking(check),
      review: noting(check),
    }));
  }
  if (isOtherBoard || players.length > 0 && isOtherGame(program)) return "otherGame";
  // A game at the keyboard would only be told to paste its moves, which cannot help.
  const isPlayed = program.own.lack && program.survey.missing.length === 0;
  if (isPlayed && players.length > 0 && stylesOf(program, players[0]).length > 0) {
    return "unreadGame";
  }
  return /maze|迷路/i.test(source) ? "otherTask" : "noFit";
}
