/** What can be said of a program from its own run, with no case of ours. */
import type { Need } from "../harness.ts";
import { LONG_WORK } from "../limits.ts";
import type { Note, Reason, Report } from "../report.ts";
import { describeFailure } from "./investigate.ts";
import type { Program } from "./program.ts";

const OTHER_LANGUAGE =
  /^\s*(#include|using |public |package |fn |func |function |(const|let|var|int|void) \w+.*[;{=]|def \w+.*[^:\s]\s*\n[^]*^end$)/m;
/** With one of these, a long run may be making its maze or crossing a large one, and not be lost in it. */
const BUSY =
  /\brandom\b|\btimeit\b|\d{4}|10 ?\*\* ?[4-9]|(range\(|\] *\*|\b([nmhw]|\w*size|rows|cols) *=) *([7-9]\d|\d{3})\b/i;

/** More undefined names than this come from somewhere else, such as a game or another cell. */
const MOST_FORGOTTEN = 4;

const ERRORS_OF_ANY_PYTHON = ["RecursionError", "IndexError", "KeyError"];

const NEEDS: Record<Need["kind"], Reason> = {
  input: "needsInput",
  file: "needsFile",
  module: "needsModule",
  window: "needsWindow",
};

export function unchecked(reason: Reason): Report {
  return { verdict: "unchecked", reason, passed: 0, notes: [] };
}

export function syntaxVerdict(program: Program): Report {
  const isPython = /^\s*def \w+\(.*:/m.test(program.source);
  if (!isPython && OTHER_LANGUAGE.test(program.source)) return unchecked("otherLanguage");
  if (program.isPython2) return unchecked("python2");
  return { verdict: "error", error: program.syntaxError, passed: 0, notes: [] };
}

function tokensOf(text: string): string {
  return text.trim().split(/\s+/).join(" ");
}

/** Whether the program printed what the reader expects; undefined if they did not say. */
export function matchesSample({ expected, own, input, survey }: Program): boolean | undefined {
  // A solution that is only a class reads no sample, and prints nothing for it.
  const isRun = own.end === "returned" && (own.read || !input && own.printed);
  if (!expected || !isRun) return;
  const matches = tokensOf(expected) === tokensOf(own.printed);
  // An array is printed here as a list, which is not how numpy prints it.
  if (matches || !(survey.missing.includes("numpy") && own.printed.includes("["))) return matches;
}

export function sampleVerdict({ own, input = "", expected }: Program): Report {
  const actual = own.printed.trimEnd();
  const failing = { input, expected: expected!, actual, isPrinted: true };
  return { verdict: "wrong", fault: "different", failing, passed: 0, notes: [] };
}

/** Python 2 differs in what `/` gives, and in what raises most errors. */
export function mayComeFromPython2(
  program: Program,
  { error }: Pick<Report, "error">,
  isPlain?: boolean,
): boolean {
  const divides = /[^/]\/[^/]/.test(program.source.replace(/#.*/g, ""));
  return program.isPython2 &&
    (divides || !isPlain && !ERRORS_OF_ANY_PYTHON.includes(error?.type ?? ""));
}

function needs(name: string): Report {
  return { ...unchecked("needsModule"), lack: { kind: "module", name } };
}

/** A missing method may be that of a stand-in, or of a standard module whose name one of the program's own files has. */
export function shadowVerdict({ survey, source }: Program, { error }: Report): Report | undefined {
  const [, kind] = error?.type === "AttributeError" && error.message.match(/^'(\w+)' object/) || [];
  const isImported = kind && new RegExp(`^from \\w+ import .*\\b${kind}\\b`, "m").test(source);
  // An array's items are plain numbers here, without the methods of numpy's.
  if (/^(int|float|bool)$/.test(kind ?? "") && survey.missing.includes("numpy")) {
    return needs("numpy");
  }
  const own = survey.missing.find((name) => name !== "numpy");
  return isImported && own ? needs(own) : undefined;
}

/** For a program that no reading fits. Only a failure of its own run is held against it. */
export function ownVerdict(program: Program, reason: Reason): Report {
  const { own, source, job, survey } = program;
  // No input or module would help with another task, or a game whose rules are not known here.
  if (["otherGame", "unreadGame", "otherTask"].includes(reason)) return unchecked(reason);
  if (own.lack) return { ...unchecked(NEEDS[own.lack.kind]), lack: own.lack };
  // Its own run may never call the search that needs the module.
  const wanted = survey.missing.find((name) => program.lacked.has(name)) ??
    survey.missing.find((name) => name !== "numpy");
  if (reason === "noFit" && wanted) return needs(wanted);
  if (own.end === "returned") return unchecked(matchesSample(program) ? "sampleOnly" : reason);
  if (mayComeFromPython2(program, own)) return unchecked("python2");
  if (own.error?.type === "EOFError") return unchecked("shortInput");
  const missing = own.error?.type === "ModuleNotFoundError" && own.error.message.match(/'(.*?)'/);
  // A stand-in for a module, or for a command line, may be what made the run fail.
  const name = missing ? missing[1] : survey.missing[0];
  if (name) return needs(name);
  if (survey.absent[0]) return unchecked("needsWindow");
  const hasOwnRuntime = own.error?.type === "NameError" && survey.unbound.length > MOST_FORGOTTEN;
  if (hasOwnRuntime || /\b(argv|argparse|environ)\b/.test(source)) return unchecked(reason);
  if (own.end === "overrun") {
    const innermost = own.frames?.at(-1)?.name ?? "<module>";
    const isLoop = /\bwhile\b/.test(program.textOf(innermost));
    const isSmall = (program.input ?? "").length < 500 && !BUSY.test(source);
    // A game may be meant to go on for ever, and have been stopped in a long search.
    const isSearching = own.frames?.some(({ name }) => program.isRecursive(name));
    const isEndless =
      !isSearching && /\bwhile (True|1):(?![^]*\b(break|return|exit)\b)/.test(source) ||
      job.task === "maze" && isLoop && isSmall;
    // A test leaves out the drawing of each step, which may be all that took so long.
    const endsUndrawn = (): boolean =>
      survey.drawsSteps &&
      program.run({ entry: "", input: program.input }, LONG_WORK).end === "returned";
    if (!isEndless || endsUndrawn()) return unchecked("tooLong");
  }
  return { ...describeFailure(own), passed: 0, notes: [] };
}

/** What a correct verdict should add about the program's own run. */
export function withOwnRun(program: Program, report: Report): Report {
  const { end, lack, error } = program.own;
  const notes: Note[] = [...report.notes];
  if (program.isPython2) notes.push("python2");
  if (end === "overrun") notes.push("longExample");
  if (end === "raised") notes.push("failedExample");
  if (matchesSample(program)) notes.push("sampleMatches");
  return { ...report, notes, lack: lack?.kind === "window" ? undefined : lack, error };
}
