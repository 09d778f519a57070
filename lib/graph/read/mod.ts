import { doctestsIn, tidy } from "../../source/tidy.ts";
import { linkIn, readGraphLink } from "../link.ts";
import { FORMATS } from "./formats/mod.ts";
import { MAX_TEXT } from "./limits.ts";
import { type Evidence, settle } from "./settle.ts";
import { survey } from "./survey.ts";
import { Refused } from "./refusal.ts";
import type { Choices, ReadResult } from "./types.ts";

const MAX_CANDIDATES = 12;

/**
 * Reads a graph out of code, a table, a drawing language or typed lines, and runs none of it. It
 * answers `read` only when nothing that could change the answer is left unexplained.
 *
 * @example
 * ```ts
 * readGraph("g = {'A': ['B'], 'B': []}", { start: "A", goal: "B" }).status; // "read"
 * readGraph("A B 4\nB C 1", { start: "A", goal: "C" }).status; // "ask": one-way or two-way?
 * readGraph("A -> B -4").status; // "refused"
 * ```
 */
export function readGraph(text: string, choices: Choices = {}): ReadResult {
  try {
    if (text.length > MAX_TEXT) throw new Refused({ code: "tooMuchText" });
    if (text.includes("\0")) throw new Refused({ code: "notText" });
    text = tidy(text);
    if (/^\s*>>> /.test(text)) text = doctestsIn(text);
    if (text.trim() === "") throw new Refused({ code: "empty" });
    return readLink(text.trim()) ?? choose(gather(text), choices);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { status: "refused", refusal: error.refusal };
  }
}

function readLink(text: string): ReadResult | undefined {
  const query = /^https?:\/\/[^\s?]+\?((?:[^#\n]*&)?edges=[^#\n]*)(?:#.*)?$/.exec(text)?.[1];
  if (!query) return undefined;
  const opened = readGraphLink(linkIn(new URLSearchParams(query)));
  if (!opened.ok) throw new Refused({ code: "link", error: opened.error });
  const { graph } = opened;
  const reading = {
    graph,
    candidates: [],
    candidate: 0,
    tables: [],
    heuristic: -1,
    directed: true,
    start: graph.nodes[graph.start],
    goals: graph.goals.map((goal) => graph.nodes[goal]),
    doubts: [],
  };
  return { status: "read", graph, reading };
}

/** What the first format that finds a graph makes of the text. */
function gather(text: string): Evidence {
  let unlikely: Evidence | undefined;
  let broken: number | undefined;
  for (const { fits, find, isCode = false } of FORMATS) {
    if (!fits(text)) continue;
    const { named, loose, remarks } = find(text);
    const evidence = { ...survey(named), text, loose, remarks, isCode };
    if (isCode && /[=:]\s*[[{]/.test(text)) broken = loose[0]?.line;
    if (evidence.drafts.some(({ weak }) => !weak)) return evidence;
    if (evidence.drafts.length > 0) unlikely ??= evidence;
  }
  if (unlikely) return unlikely;
  throw new Refused(broken ? { code: "syntax", line: broken } : { code: "noGraph" });
}

function choose(evidence: Evidence, choices: Choices): ReadResult {
  const drafts = evidence.drafts.slice(0, MAX_CANDIDATES);
  const outcomes = drafts.map((draft) => {
    try {
      return settle(draft, evidence, choices);
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  });
  // A graph that has the ends which the caller gave is likelier, and so is shown first.
  const fitting = outcomes.filter((outcome) => outcome instanceof Refused || outcome.hasEnds);
  const isPicked = drafts[choices.candidate ?? -1] !== undefined;
  const outcome = isPicked
    ? outcomes[choices.candidate!]
    : [...fitting, ...outcomes].slice(0, fitting.length || undefined)
      .find((each) => !(each instanceof Refused)) ?? fitting[0] ?? outcomes[0];
  if (outcome instanceof Refused) throw outcome;

  const { question, hasEnds: _, ...settled } = outcome;
  const candidates = drafts.map(({ name, line, manner }) => ({ name, line, manner }));
  const reading = { ...settled, candidates, candidate: outcomes.indexOf(outcome) };
  const isOpen = !isPicked && evidence.drafts.length > 1;
  if (isOpen) return { status: "ask", question: { code: "candidate" }, reading };
  return question
    ? { status: "ask", question, reading }
    : { status: "read", graph: reading.graph, reading };
}
