/** Writes the Python that calls a function, or a method on a new instance. */
import type { Parameter } from "../harness.ts";
import type { Program } from "./program.ts";

/** By parameter, the expression to pass. One that is left out keeps its default. */
export type Arguments = Record<string, string>;

/** A method's are those of its constructor and then its own. */
export function parametersOf(program: Program, entry: string): Parameter[] {
  const built = program.constructorOf(entry)?.parameters ?? [];
  return [...built, ...program.definition(entry)?.parameters ?? []];
}

/** Passes arguments by position as far as it can, since a decorator may take no keywords. */
export function argumentList(parameters: Parameter[], given: Arguments): string {
  const gap = parameters.findIndex(({ name, isKeyword }) => isKeyword || !(name in given));
  return parameters.flatMap(({ name }, at) =>
    !(name in given) ? [] : gap >= 0 && at >= gap ? `${name}=${given[name]}` : given[name]
  ).join(", ");
}

/** The call itself. A method's instance must be in `_self`. */
export function callOf(program: Program, entry: string, given: Arguments): string {
  // Python puts the class's name before that of a private method.
  const target = entry.replace(/^_*([^.]+)\.(?=__)/, "$&_$1").replace(/^[^.]+\./, "_self.");
  return `_answer = ${target}(${argumentList(program.definition(entry)!.parameters, given)})`;
}

/** `before` are statements to run once the instance, if there is one, is in `_self`. */
export function driverOf(
  program: Program,
  entry: string,
  given: Arguments,
  before: string[] = [],
): string {
  const [owner, method] = entry.split(".");
  const built = argumentList(program.definition(`${owner}.__init__`)?.parameters ?? [], given);
  return [...method ? [`_self = ${owner}(${built})`] : [], ...before, callOf(program, entry, given)]
    .join("\n");
}
