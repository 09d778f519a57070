/** Which slips to look for in one search, in which of its lines, and the versions that undo them. */
import type { Repair } from "../judge/check.ts";
import { EVIDENT, mixUpsOf, WRECKING } from "../judge/mix_ups.ts";
import type { Program } from "../judge/program.ts";
import { apartFrom, repairsOf } from "../judge/repairs.ts";
import type { Scalar } from "../literal.ts";
import type { BoardStyle } from "./board.ts";
import { inputsOf, PRUNING } from "./inputs.ts";
import { isMarkName } from "./minimax/roles.ts";
import {
  BOUNDS,
  CELL_LISTS,
  CHOICES,
  copyRepairs,
  negations,
  positionRepairs,
  SCORES,
  type Search,
  turnRepairs,
} from "./slips.ts";

const MENDING_WORK = 600_000;

/** By each way in which the source names one player's mark, a name for the other's. */
function otherMarks(program: Program, entry: string, { marks }: BoardStyle): Map<string, string> {
  const { variables } = inputsOf(program, entry);
  const namesOf = (mark: Scalar): string[] => [
    ...variables.filter(({ kind, value }) => kind === "state" && value === mark)
      .map(({ name, path }) => path.startsWith("_self") ? `self.${name}` : name),
    ...typeof mark === "string" ? [`"${mark}"`, `'${mark}'`] : [`${mark}`],
  ];
  const names = marks.map(namesOf);
  // Marks that are passed in have no value to go by.
  const passed = variables.filter((each) => each.kind === "parameter" && isMarkName(each));
  const pairs = passed.length === 2 ? [names, passed.map(({ name }) => [name])] : [names];
  return new Map(
    pairs.flatMap((pair) =>
      pair.flatMap((own, side) => own.map((name): [string, string] => [name, pair[1 - side][0]]))
    ),
  );
}

function within(isThere: (match: RegExpExecArray) => boolean, repairs: Repair[]): Repair[] {
  return repairs.map(([mistake, where, edits]) => [
    mistake,
    where,
    (match, source) => isThere(match) ? edits(match, source) : [],
  ]);
}

/** Edits to a search and to what it calls. `style` is its board, if it plays on one. */
export function repairsFor(program: Program, entry: string, style?: BoardStyle): Repair[] {
  const reach = [program.definition(entry)!, ...program.calledBy(entry)];
  const searches = reach.filter(({ name }) => program.recurses(name));
  const names = searches.flatMap(({ name }) =>
    [...program.textOf(name).matchAll(/\bdef (\w+)/g)].map(([, defined]) => defined)
  );
  const flags = searches.flatMap(({ name }) => inputsOf(program, name).variables).filter((
    { kind, name, given },
  ) =>
    kind === "parameter" && !PRUNING.test(name) &&
    (/^(is|max)(?!.*depth)/i.test(name) || given.some(({ value }) => typeof value === "boolean"))
  );
  const search: Search = {
    call: `\\b(?:${names.join("|")})\\(`,
    flags: new Set(flags.map(({ name }) => name)),
    style,
    others: style && otherMarks(program, entry, style),
  };
  const repairs: Repair[] = [
    ...CHOICES,
    ...turnRepairs(search),
    ...copyRepairs(search),
    ...positionRepairs(search),
    ...negations(search),
    ...BOUNDS,
  ];
  const isInSearch = ({ index, input }: RegExpExecArray): boolean => {
    const line = input.slice(0, index).split("\n").length;
    return searches.some(({ lines: [first, last] }) => first < line && line <= last);
  };
  const isApart = apartFrom(program, [entry]);
  const isHelper = (match: RegExpExecArray): boolean => !isInSearch(match) && !isApart(match.index);
  return [
    ...within(isInSearch, repairs),
    ...CELL_LISTS,
    ...SCORES,
    ...within(isHelper, [...CHOICES, ...copyRepairs(search)]),
  ];
}

/**
 * Loads each edit in turn, and gives the name of that version. One slip can leave a search with no
 * answer to read, and the version that is right then shows its terms. A function that only starts
 * a search is edited in its own lines.
 */
export function* mendedVersions(
  program: Program,
  entry: string,
  style?: BoardStyle,
): Iterable<string> {
  const budget = program.spent + MENDING_WORK;
  const [first, last] = program.definition(entry)!.lines;
  const outside = (source: string): string =>
    source.split("\n").toSpliced(first - 1, last - first + 1).join();
  // The commonest slip first, since the budget may not last.
  const repairs = repairsFor(program, entry, style).sort(([a], [b]) =>
    Number(b === "maxForMin") - Number(a === "maxForMin")
  );
  for (const [, source] of repairsOf(program.source, repairs)) {
    if (program.spent > budget) return;
    const isOwn = program.isRecursive(entry) || outside(source) === outside(program.source);
    if (isOwn && program.loadVersion("mended", source)) yield "mended";
  }
}

/** The same for a name, an operator or a number that is mixed up, in the search or in its game's rules. */
export function* unmixedVersions(program: Program, entry: string): Iterable<string> {
  const budget = program.spent + MENDING_WORK;
  const reach = program.isRecursive(entry) ? program.calledBy(entry) : [];
  const lines = [program.definition(entry)!, ...reach].flatMap(({ lines: [first, last] }) =>
    Array.from({ length: last - first }, (_, at) => first + 1 + at)
  );
  for (const [, source] of mixUpsOf(program, new Set(lines), [...EVIDENT, ...WRECKING])) {
    if (program.spent > budget) return;
    if (program.loadVersion("mended", source)) yield "mended";
  }
}
