/** Notations for a program that reads its maze from standard input or from a file. */
import type { Cell } from "../../../maze/maze.ts";
import type { Program } from "../../judge/program.ts";
import {
  isNumbered,
  type Laid,
  type Layout,
  layOut,
  layoutsOf,
  layoutsOfFirst,
  type Role,
  separatorsFor,
} from "./layout.ts";
import type { Notation } from "./notation.ts";
import { fixedHeightIn, layoutIn } from "./prompts.ts";
import { ignoresEdges, measuresWidth } from "./signs.ts";
import { findMark, guessSymbols, type Symbols, symbolsIn } from "./symbols.ts";

const MOST_GUESSES = 4;

function notationOf(
  program: Program,
  entry: string,
  { layout, sheet, start, goal }: Partial<Laid> & { layout: Layout },
  symbols: Symbols,
): Notation {
  const roles = [...layout.before, ...layout.after].flat();
  return {
    entry,
    symbols,
    example: sheet,
    start: start ?? (sheet && findMark(sheet, symbols.start)),
    goal: goal ?? (sheet && findMark(sheet, symbols.goal)),
    gives: {
      start: roles.includes("start0") || symbols.start !== undefined,
      goal: roles.includes("goal0") || symbols.goal !== undefined,
    },
    isXY: isNumbered(roles)
      ? layout.isXY
      : roles.includes("cols")
      ? roles.indexOf("cols") < roles.indexOf("rows")
      : undefined,
    takesOblongs: roles.includes("cols") ||
      !roles.includes("rows") && measuresWidth(program.source),
    mayNeedWalls: ignoresEdges(program.source),
    request: (maze) => ({ entry, input: `${layOut(maze, layout, symbols)}\n` }),
    text: (maze) => layOut(maze, layout, symbols),
  };
}

/** With no sample to go by, the layout that the source suggests, in the symbols that it tests for. */
function guessed(program: Program, entry: string): Notation[] {
  const usual = {
    before: program.readsInput ? [["rows", "cols"] as Role[]] : [],
    after: [],
    glue: " ",
  };
  const lines = layoutIn(program.source) ?? usual;
  const side = fixedHeightIn(program.source);
  const size: Cell | undefined = side ? [side, side] : undefined;
  const numberings = isNumbered([...lines.before, ...lines.after].flat())
    ? [[0, 0], [1, 0], [0, 1], [1, 1]]
    : [[0, 0]];
  return guessSymbols(program.survey).slice(0, MOST_GUESSES).flatMap((symbols) =>
    separatorsFor(program.source, symbols).flatMap((separator) =>
      numberings.map(([base, isXY]) => {
        const layout = { ...lines, separator, indent: "", base, isXY: Boolean(isXY) };
        return { ...notationOf(program, entry, { layout }, symbols), size };
      })
    )
  );
}

/** A file may or may not end in a line break, and some programs suit only one of the two. */
export function byInput(program: Program, entry: string): Notation[] {
  const notations = ended(program, entry);
  const unended = (notation: Notation): Notation => ({
    ...notation,
    request: (maze) => ({ entry, input: notation.text(maze) }),
  });
  const isFile = (program.own.read ?? program.own.lack)?.kind === "file";
  return isFile ? notations.flatMap((notation) => [notation, unended(notation)]) : notations;
}

function layoutsOfSample({ own, input }: Program): { laid: Laid[]; isOneOfMany: boolean } {
  const whole = own.read && input ? layoutsOf(input) : undefined;
  const isOneOfMany = whole?.length === 0;
  return { laid: isOneOfMany ? layoutsOfFirst(input!) : whole ?? [], isOneOfMany };
}

/** Whether the sample states its size, which is then meant to vary. */
export function readsSize(program: Program): boolean {
  return layoutsOfSample(program).laid.some(({ layout }) => layout.before.flat().includes("rows"));
}

function ended(program: Program, entry: string): Notation[] {
  const { own: { lack }, survey } = program;
  if (lack?.kind === "input" || lack?.kind === "file") return guessed(program, entry);
  const compared = survey.compared.map((symbol) => `${symbol}`);
  const { laid: layouts, isOneOfMany } = layoutsOfSample(program);
  return layouts.flatMap((laid) =>
    symbolsIn(laid.sheet, { ...survey, compared }).map((symbols) => ({
      ...notationOf(program, entry, laid, symbols),
      isOneOfMany,
    }))
  );
}
