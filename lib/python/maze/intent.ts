/** What a search sets out to do. Its answers cannot say, so its own words must. */
import type { Maze } from "../../maze/maze.ts";
import { ownName } from "../judge/entries.ts";
import type { Program } from "../judge/program.ts";
import type { Claim } from "./answer/claim.ts";
import type { Fitted } from "./answer/fit_part.ts";
import { channelOf, type Form } from "./answer/form.ts";
import { DENIAL, MOVES } from "./answer/labels.ts";
import { isSoleItem, pathsListed } from "./answer/listing.ts";
import { partsOf } from "./answer/parts.ts";
import type { Reading } from "./evidence.ts";
import { ANY_MAZE } from "./frame.ts";
import { bareCode } from "./notation/names.ts";
import { requestFor } from "./notation/notation.ts";

const FINDS_SHORTEST =
  /(?<!(\b|_)g|greedy.?)bfs|breadth|a_?star|\bA\*|dijk|(\b|_)ucs|uniform.cost|幅優先|广度|너비|anchura|largura|largeur|ширин/i;
const SHORTEST = /shortest|fewest|optimal|(^|_)min|最短|最小|최단/i;
const ANY_PATH =
  /(?<!id)dfs|depth.?(first|limit)|(\b|_)dls|greedy|best.?first|gbf|(\b|_)rat(\b|_|in)|flood|深さ優先|深度|깊이|profund|profondeur|глубин|tiefensuche|gulos[ao]|voraz|貪欲|贪[心婪]|탐욕|hill.?climb/i;
/** Weaker than those: what the frontier is called, and what is done with it. */
const QUEUE = /queue|popleft|pop\(0\)|heap|\b(q|que|cola|fila)(\.\w| *=)|キュー|队列|큐/i;
const STACK =
  /stack(?!_size)|lifo|= *(\w+)\[-1\]\s[^]*\n +\1\.pop\(\)|backtrack|\b(pila|pilha|pile)\b|スタック|栈|스택/i;

/** A search to a limited depth, in a loop over the limit. */
const DEEPENS = /\bfor (\w+) in range\(.*(?:\n.*){1,4}\b(?:dls|depth_?limit)\w*\(.*\b\1\b/i;
const ALL_PATHS = /(all|every)[ _]?(the |possible.?)*(path|way|route|solution)|(全|すべて)の?経路/i;

const GIVES_UP = /\breturn \(?(None|False|-1|\[\]|float|math\.inf|inf)|\braise\b|print\(["']?-1/;
const CELLS =
  /\b(number|count) of (cells|squares|nodes|tiles)|includ\w+ (both |the )*start|マス|칸|格子?数/i;
const PRINTS_WORDS = /print\(f?["']\p{L}/u;
const SAME_ENDS_WORK = 15_000;
const TELLING_STEPS = 400;

/** What is imported may never be used, and a `LifoQueue` is no queue. */
function wordsOf(code: string): string {
  return code.replace(/^\s*(import|from) .*/gm, "").replace(/LifoQueue/g, "Lifo");
}

/** The names of the functions, and the text of the lines, that run on one maze. */
function whatRuns(
  program: Program,
  { notation, observed: [{ maze }] }: Reading,
): [string[], string] {
  const steps = program.record({ ...notation.request(maze), isFresh: true }, {
    steps: TELLING_STEPS,
  });
  const source = program.source.split("\n");
  const ran = [...new Set(steps.map(({ line }) => source[line - 1]))];
  const code = ran.filter((line) => !/^\s*(def|class) /.test(line)).join("\n");
  return [[...new Set(steps.map(({ name }) => name))], wordsOf(code)];
}

/** Undefined where the program says both or neither. */
type Sought = "shortest" | "any" | "all" | undefined;

/** Whether an answer is a list of paths. It may be meant to hold only the first, or one for each method. */
function listsPaths({ fit: { moves, checked: [{ form }] }, observed }: Reading): boolean {
  return form.kind === "path" && !form.isTrail &&
    observed.some((probe) =>
      probe.kind === "far" && isSoleItem(form, probe) ||
      probe.kind === "loop" && pathsListed(form, probe.parts, probe.maze, moves) > 1
    );
}

/** Comments often speak of trying all paths, so only a search that cannot stop early is held to them. */
function seeksAll(program: Program, reading: Reading): boolean {
  const { notation: { entry }, fit: { checked: [{ form }] } } = reading;
  const reach = entry
    ? [program.definition(entry)!, ...program.calledBy(entry)]
    : program.survey.functions;
  const recursions = reach.filter(({ name }) => program.isRecursive(name));
  const code = bareCode(program.reachOf(entry));
  const isNamed = form.kind === "path" && reach.some(({ name }) => ALL_PATHS.test(name));
  return recursions.length > 0 && recursions.every(({ triesEveryBranch }) => triesEveryBranch) &&
    !/\bwhile\b/.test(code) && !SHORTEST.test(code) && (isNamed || listsPaths(reading));
}

/** Whether a program that is not held to every path may yet be meant to list them. */
export function maySeekAll(program: Program, reading: Reading): boolean {
  return listsPaths(reading) &&
    (program.recurses(reading.notation.entry) || ALL_PATHS.test(program.source));
}

export function pathSought(program: Program, reading: Reading): Sought {
  const { notation: { entry }, frame, fit: { checked: [{ form }] } } = reading;
  const name = ownName(entry);
  // The page asks for the shortest, unless the path is only a by-product.
  if (frame === ANY_MAZE) {
    const names = name === "bfs" ? [] : [name, ...program.calledBy(entry).map((each) => each.name)];
    // A program that brings its own example was not written for the page.
    const isOwnRecursion = name !== "bfs" && entry in program.own.calls &&
      program.recurses(entry) &&
      !/\bwhile\b/.test(program.reachOf(entry)) && !FINDS_SHORTEST.test(name) &&
      !SHORTEST.test(program.source);
    const isFree = names.some((each) => /(?<!id)dfs/i.test(each)) && !SHORTEST.test(name) ||
      isOwnRecursion || channelOf(form) === "kept";
    return isFree && form.kind !== "number" ? "any" : "shortest";
  }
  if (seeksAll(program, reading)) return "all";
  const told = Object.values(program.own.calls[entry] ?? {}).flatMap((given) =>
    given?.type === "str" ? given.value : []
  );
  const [run, lines] = whatRuns(program, reading);
  const [own, reach] = [program.textOf(entry), program.reachOf(entry)].map(wordsOf);
  // Deepening is often written with one set of marks for each round, and no claim to the shortest.
  const deepens = /id_?dfs|deepening/i.test([name, ...run].join(" ")) || DEEPENS.test(reach);
  if (/longest|最長/i.test(name) || deepens) return;
  // A depth-first search that measures every way is after the shortest.
  const measures = /\bmin\(|short/i.test(reach) || usualCount(program, reading) !== "moves";
  if (form.kind === "number" && measures) return "shortest";
  // The length of just any way is of little use, so more than a variable's name must say so.
  const stack = form.kind === "number" ? ANY_PATH : STACK;
  const said = (code: string, shortest: RegExp, any: RegExp): Sought =>
    shortest.test(code) === any.test(code) ? undefined : any.test(code) ? "any" : "shortest";
  // From what is nearest to the search outwards, the first words that take a side.
  return said(reading.notation.option ?? told.join(" "), FINDS_SHORTEST, ANY_PATH) ??
    said(name, FINDS_SHORTEST, ANY_PATH) ??
    said(name, SHORTEST, ANY_PATH) ??
    said([entry, ...run].join(" "), FINDS_SHORTEST, ANY_PATH) ??
    said(own, FINDS_SHORTEST, ANY_PATH) ??
    (/\bwhile\b/.test(reach) || !program.recurses(entry) ? said(own, QUEUE, stack) : undefined) ??
    (FINDS_SHORTEST.test(own) ? undefined : said(own, SHORTEST, ANY_PATH)) ??
    (program.recurses(entry) && !(QUEUE.test(reach) && /\bwhile\b/.test(reach))
      ? "any"
      : undefined) ??
    said(reach, FINDS_SHORTEST, ANY_PATH) ??
    said(lines, QUEUE, stack) ??
    said(wordsOf(program.source), FINDS_SHORTEST, ANY_PATH) ??
    (form.kind === "number" && !STACK.test(reach) ? "shortest" : undefined);
}

/** Whether a script runs both kinds of search, so that what it prints may come from either. */
export function runsBothKinds({ own }: Program): boolean {
  return [FINDS_SHORTEST, ANY_PATH].every((kind) =>
    Object.keys(own.calls).some((name) => kind.test(name))
  );
}

/** Whether the program has anything to say when there is no way. */
export function expectsNoWay(program: Program, entry: string): boolean {
  const whole = bareCode(program.textOf(entry));
  // What it says before its loop is about its input.
  const code = program.recurses(entry)
    ? whole
    : whole.slice(Math.max(0, whole.search(/\bwhile\b/)));
  return (entry ? GIVES_UP : /print\(["']?-1/).test(code) ||
    (code.match(/(["']).*?\1/g) ?? []).some((text) => DENIAL.test(text));
}

/** A probe with its goal on its start, unless an end is fixed or needs a mark of its own. */
export function withSameEnds({ notation, frame, observed: [{ maze }] }: Reading): Maze | undefined {
  const { start, goal } = notation.symbols;
  const isFixed = frame.start || frame.goal || start !== undefined || goal !== undefined;
  return isFixed ? undefined : { ...maze, goals: [maze.start] };
}

/** Whether a length is 0 when the start is the goal, which a count of cells would never be. */
export function countsNoMoveAsZero(program: Program, reading: Reading, { key }: Form): boolean {
  const { notation, observed } = reading;
  const maze = withSameEnds(reading);
  if (!maze) return false;
  const outcome = program.run(
    { ...requestFor(notation, maze, true), isFresh: true },
    SAME_ENDS_WORK,
  );
  const claim = partsOf(outcome, maze).get(key)?.claim;
  const saysNoSo = observed.some(({ kind, parts }) =>
    kind === "blocked" && isZero(parts.get(key)?.claim)
  );
  return isZero(claim) && !saysNoSo;
}

function isZero(claim?: Claim): boolean {
  return claim?.kind === "number" && claim.value === 0;
}

/** Whether a search goes by the name of breadth-first search, and does not call its frontier a stack. */
export function saysBreadthFirst(program: Program, reading: Reading): boolean {
  const [run, lines] = whatRuns(program, reading);
  const names = [reading.notation.entry, reading.notation.option, ...run].join(" ");
  return /bfs|breadth/i.test(names) && !ANY_PATH.test(names) && !/\bstack\.pop/i.test(lines);
}

/**
 * What a length usually counts. Much-set contest problems go from corner to corner over a floor of 1
 * and count both ends, or go from a 2 to a 3 and count neither.
 */
export function usualCount(program: Program, { notation: { symbols, gives } }: Reading): string {
  const isEntry = program.readsInput || program.own.read !== undefined;
  if (!isEntry || PRINTS_WORDS.test(program.source)) return "moves";
  if (`${symbols.floor}` === "1" && !gives.goal) return "cells";
  const numbersTests = /print\(f?["']#/.test(program.source);
  return numbersTests && `${[symbols.start, symbols.goal]}` === "2,3" ? "between" : "moves";
}

/** Whether a length that is one more than the moves is meant to count the cells. */
export function meansCells(program: Program, { notation }: Reading, { label }: Fitted): boolean {
  const code = program.reachOf(notation.entry);
  const isLength = /\blen\(\w*(path|route|way|sol|camin)\w*\)(?! *-)/i.test(code);
  // Adding up in a maze whose floor is 1 counts the start's own 1.
  const addsToFloor = `${notation.symbols.floor}` === "1" &&
    /(\w+)\[[^\n=]+\] *= *\1\[[^\n]+\] *\+ *1/.exec(code)?.slice(1).some((table) =>
      new RegExp(`\\b${table}\\[[^\\n=]+\\] *[=!]= *["']?1`).test(code)
    );
  return CELLS.test(program.source) || Boolean(addsToFloor) ||
    isLength && !MOVES.test(label);
}
