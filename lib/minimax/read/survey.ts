/** Finds what in a text may be the tree, whichever way it is spelled. */
import { linesOf } from "../../source/lines.ts";
import { parseSource } from "../../source/mod.ts";
import { subtreeOf } from "../tree.ts";
import { isNamedSearch, searchCalls } from "./calls.ts";
import { calledTurns, flaggedTurns, statedTurns, type TurnClue, unreadWords } from "./clues.ts";
import { candidatesIn } from "./code.ts";
import { columnCandidates } from "./columns.ts";
import { drawnCandidates } from "./drawings.ts";
import { followObjects } from "./objects.ts";
import { typedCandidates } from "./typed.ts";
import type { Candidate } from "./types.ts";

const STANDINGS = ["searched", "likely", "doubtful"];
/** A call, a string, a field or an empty list. */
const CODE_SIGNS = /[a-z]\w\(|["']\s?[,:)\]]|\{\s*\w+ ?:|\[ ?\]/i;
const PROGRAM =
  /^[ \t]*(def|class|function|public|import|#include)\b|[\w\]]\s*=\s*(\w+\s*)?[[({]|\{\s*["']\w+["']\s*:/m;

interface Survey {
  /** The likeliest first. */
  candidates: Candidate[];
  clues(found: Candidate): TurnClue[];
}

/** Much that is typed by hand is also code of a kind, so both readings are made and one is kept. */
export function survey(text: string): Survey {
  const declared = drawnCandidates(text) ?? columnCandidates(text);
  if (declared) {
    const { candidates, loose } = declared;
    return { candidates, clues: () => [...statedTurns(text, true), ...unreadWords(loose)] };
  }
  // A parser is slow to recover from many errors, so text with no sign of code is spared it.
  const isProgram = PROGRAM.test(text);
  const { statements, errors } = parseSource(isProgram || CODE_SIGNS.test(text) ? text : "");
  const objects = followObjects(statements);
  const calls = searchCalls(objects);
  const coded = ranked(candidatesIn(objects, calls));
  const typed = typedCandidates(text);
  const isKnown = ([first]: Candidate[]): boolean => first && first.standing !== "doubtful";
  const reads = (all: Candidate[]): boolean =>
    all.length > 0 && all.every(({ draft, standing }) => draft.ok || standing !== all[0].standing);
  const isBrackets = typed[0]?.spelling === "nested";
  const isWhole = reads(typed) && (typed.length === 1 || isBrackets || !isProgram);
  // Python and JavaScript see lists in `A: [3, 5]` and `A=[3, 5]`, but not the names of nodes.
  const namesNodes = isWhole &&
    (isBrackets ? errors.length > 0 || /^\w\w?=\[/.test(text) : !isProgram);
  const isCode = isKnown(coded) && reads(coded) && !namesNodes &&
    (isProgram || errors.length === 0);
  const isTyped = !isCode && typed.length > 0 &&
    (isWhole || !isProgram || (isBrackets && !isKnown(coded)));
  return {
    candidates: isTyped ? ranked(typed) : coded,
    clues(found): TurnClue[] {
      const own = calls.filter((call) => found.calls?.includes(call));
      const called = (own.length > 0 ? own : calls).flatMap((call) => calledTurns(text, call));
      if (called.length > 0) return called;
      const stated = [...flaggedTurns(objects), ...statedTurns(text, !isTyped && isProgram)];
      // Where a program runs its own search, its comments are about that.
      if (!found.draft.ok || (!isTyped && calls.some(isNamedSearch))) return stated;
      return [
        ...stated,
        ...unreadWords(linesOf(text), subtreeOf(found.draft.value).map(({ name }) => name)),
      ];
    },
  };
}

/** A tree that a program spells twice counts once, and a broken list of no standing not at all. */
function ranked(candidates: Candidate[]): Candidate[] {
  const seen = new Set<string>();
  const isNew = ({ draft }: Candidate): boolean => {
    const key = JSON.stringify(
      draft,
      (key, value) =>
        key === "line" ? 0 : key === "value" && typeof value === "number" ? `${value}` : value,
    );
    return !seen.has(key) && !!seen.add(key);
  };
  return candidates
    .filter(({ draft, standing }) => draft.ok || standing !== "doubtful")
    .sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing))
    .filter(isNew);
}
