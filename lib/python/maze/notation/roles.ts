/** What each parameter of a search stands for, going by its name. */
import type { Parameter } from "../../harness.ts";
import {
  COLS,
  DEEPEST,
  GOAL,
  isAxis,
  MARKS,
  MAZE,
  PLAIN_ALGORITHM,
  ROWS,
  SCREEN,
  START,
  WALLS,
} from "./names.ts";

/** By parameter, what it stands for. */
export type Roles = Record<string, string>;

/** Parameters that are no part of the maze: what a recursion passes down, settings and windows. */
const EXTRAS = {
  successors: /succ(?!ess$)|neighbou?r|next_?(moves|states|nodes)|expand|children|adj\w*_f/i,
  isGoal: /^(is_?(goal|end|target|done)|(goal|finish)_?(test|check|line|reached|f\w+))/i,
  marks: MARKS,
  path: /^((cur\w*_?)?(path|route)|経路|paths|res(ults?)?|ans(wer)?|stack)$/i,
  blank: /^(sol(ution|n)?|output)(_?(maze|grid|mat\w*))?$/i,
  zero:
    /^(depth|steps?|count|cnt|dist(ance)?|歩数|level|delay|speed|sleep\w*|pause)$|start_?time|(time|counter)_start/i,
  off: /diag|verbose|debug|visuali[sz]e|animate|^show/i,
  pixels: /(cell|tile|block)_?size|^gap$/i,
  estimate: /heur/i,
  screen: SCREEN,
  deepest: DEEPEST,
  limit: /limit|^max_?(steps|moves|iter\w*)$/i,
  file: /file|fname/i,
};
const PLACE = /pos|cell|cur|loc|point|node|coord|here|^p$/i;
const COLUMN_FIRST = /(col|column|^[a-z]?c|_c)$/i;

/** What a function fills in, going by how it does so. Its name may be in any language. */
function filledRole({ uses }: Parameter): string | undefined {
  if (uses.includes("[][]=")) return "blank";
  if (uses.includes("[][]")) return;
  if (uses.includes("append")) return "path";
  if (uses.includes("add")) return "marks";
  if (uses.includes("[]=")) return "notes";
}

function isOption({ options }: Parameter): boolean {
  return options.some((option) => PLAIN_ALGORITHM.test(option));
}

/** A default may be only the example's start or goal, which a test must replace. */
function isWanted(parameter: Parameter, before: string[]): boolean {
  const { name, default: usual } = parameter;
  if (usual === null || isOption(parameter)) return true;
  if (before.length === 0) return !Object.values(EXTRAS).some((extra) => extra.test(name));
  if (/^\d+$/.test(usual)) return before.length <= 2 && isAxis(name) && !ROWS.test(name);
  const isPlace = before.length === 1 && usual[0] === "(" && PLACE.test(name);
  return (START.test(name) || GOAL.test(name) || isPlace) && !/^["']/.test(usual);
}

function endRoles(names: string[], isHalf: (name: string) => boolean): string[] | undefined {
  const isGoalFirst = names.length > 0 && GOAL.test(names[0]) && !START.test(names[0]);
  const ends = isGoalFirst ? ["goal", "start"] : ["start", "goal"];
  if ([2, 4].includes(names.length) && names.every(isHalf)) {
    const axes = COLUMN_FIRST.test(names[0]) ? ["1", "0"] : ["0", "1"];
    return ends.flatMap((end) => axes.map((axis) => end + axis));
  }
  if (names.length === 3 && isHalf(names[0]) && isHalf(names[1])) {
    return ["start0", "start1", "goal"];
  }
  return names.length <= 2 ? ends : undefined;
}

/** Whether a parameter is a number that says nothing of the maze, such as the walls that may be broken. */
export function isAllowance({ name, uses }: Parameter): boolean {
  return uses.includes("number") && !uses.includes("index") && !isAxis(name) &&
    ![ROWS, COLS, START, GOAL, ...Object.values(EXTRAS)].some((role) => role.test(name));
}

/** Absent if some parameter cannot be explained. With no `maze`, the function finds it elsewhere. */
export function rolesAmong(parameters: Parameter[]): Roles | undefined {
  const names: string[] = [];
  for (const parameter of parameters) {
    if (isWanted(parameter, names) && !names.includes(parameter.name)) names.push(parameter.name);
  }
  const roles: Roles = {};
  for (const name of names) {
    const isSize = !/^[rc]$|^(row|col|column)$/.test(name);
    const role = Object.entries(EXTRAS).find(([, pattern]) => pattern.test(name))?.[0] ??
      (isSize && ROWS.test(name) ? "rows" : isSize && COLS.test(name) && name !== "m" && "cols");
    if (role) roles[name] = role;
  }
  for (const { name, uses } of parameters) {
    if (uses.includes("+text") && roles[name] !== "file" && names.includes(name)) {
      roles[name] = "spelling";
    }
  }
  for (const { name } of parameters.filter(isOption)) roles[name] = "option";
  // What is tested against words is a setting, and nothing says which to pass.
  if (parameters.some(({ name, options }) => options[0] && names.includes(name) && !roles[name])) {
    return;
  }
  const open = names.filter((name) => !(name in roles));
  const parameterOf = (name: string): Parameter => parameters.find((each) => each.name === name)!;
  const isHalf = (name: string): boolean =>
    isAxis(name) || parameterOf(name).uses.includes("index");
  const isPlace = (name: string): boolean => START.test(name) || GOAL.test(name) || isHalf(name);
  // With no size beside it, a first parameter by such a name is the table itself.
  const walls = open.slice(Object.values(roles).includes("rows") ? 0 : 1)
    .find((name) => WALLS.test(name) && !parameterOf(name).uses.includes("[][]"));
  const maze = open.find((name) => name.length > 1 && MAZE.test(name) && !START.test(name)) ??
    open.find((name) => MAZE.test(name)) ??
    open.find((name) => parameterOf(name).uses.includes("[][]")) ??
    open.find((name) => /^_?cells$/.test(name)) ??
    open.slice(0, 1).find((name) =>
      !isPlace(name) && name !== walls && !Object.values(roles).includes("successors")
    );
  if (maze) roles[maze] = "maze";
  else if (walls) roles[walls] = "walls";
  for (const name of names) {
    const filled = filledRole(parameterOf(name));
    const isOpen = name in roles ? roles[name] === "blank" : !isPlace(name);
    if (filled && isOpen) roles[name] = filled;
  }
  if (open.includes("m") && maze !== "m") roles.m = "cols";
  const unknown = names.filter((name) => !(name in roles) && !isPlace(name));
  // Beside two ends that are named, a plural is a list of further things to avoid or to fill.
  const hasEnds = [START, GOAL].every((end) => names.some((name) => end.test(name)));
  for (const name of unknown) if (hasEnds && name.endsWith("s")) roles[name] = "path";
  const rest = names.filter((name) => !(name in roles));
  if (rest.length === 1 && isAllowance(parameterOf(rest[0]))) return;
  const isTold = Object.values(roles).includes("isGoal");
  const ends = isTold && rest.length === 1 ? ["start"] : endRoles(rest, isHalf);
  if (!ends) return;
  return Object.fromEntries(names.map((name) => [name, roles[name] ?? ends[rest.indexOf(name)]]));
}
