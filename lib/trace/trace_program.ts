/** Makes a trace by running a real listing, so that a figure cannot disagree with its code. */
import { Recorder } from "./recorder.ts";
import type { Trace, TraceStep, TraceTree } from "./trace.ts";

type Callable = (...values: unknown[]) => unknown;

interface Watcher {
  reach(mark: string, variables: Record<string, unknown>): void;
  watch(name: string, original: Callable): Callable;
}

/** A listing as `build/instrument.ts` leaves it. It returns the listing's functions and classes. */
export type Program = (watcher: Watcher) => unknown;

/** A step's sentence, or that and whatever else should differ from what the program shows. */
export type Told = string | Partial<TraceStep> & { sentence: string };

export interface Script<Definitions, Variables> {
  tree: TraceTree;
  /** The node of `tree` that a value of the program stands for, if any. */
  nodeOf(value: unknown): string | undefined;
  /** Calls the listing on the figure's example. */
  run(listing: Definitions, picture: Recorder): void;
  /** By mark: colours the picture and returns the step's sentence. With none, there is no step. */
  at: Record<string, (variables: Variables, picture: Recorder) => Told | undefined>;
  /** Variables that are not worth showing. */
  hide?: string[];
  /** The functions whose calls are shown on the stack. By default, all. */
  stacked?: string[];
  /** Hears of each such call once it has returned, with its first argument. */
  returned?(argument: unknown): void;
}

const pythonName = (name: string): string => name.replace(/[A-Z]/g, "_$&").toLowerCase();

/**
 * Runs `program`, and records its lines, variables and call stack at each mark that `script` has
 * a sentence for. A variable called `node` is drawn as current.
 */
export function traceProgram<Definitions, Variables>(
  program: Program,
  { tree, nodeOf, run, at, hide = [], stacked, returned }: Script<Definitions, Variables>,
  recorder: Recorder = new Recorder(),
): Trace {
  const calls: string[] = [];

  function show(value: unknown): string {
    const node = nodeOf(value);
    if (node !== undefined) return tree.names?.[node] ?? node;
    if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
    if (typeof value === "boolean") return value ? "True" : "False";
    return `${value ?? "None"}`;
  }

  const listing = program({
    reach(mark, variables): void {
      const told = at[mark]?.(variables as Variables, recorder);
      if (told === undefined) return;
      const shown = Object.entries(variables).filter(([name]) => !hide.includes(name));
      recorder.record({
        marks: [mark],
        current: nodeOf(variables.node),
        variables: Object.fromEntries(
          shown.map(([name, value]) => [pythonName(name), show(value)]),
        ),
        stack: [...calls],
        ...typeof told === "string" ? { sentence: told } : told,
      });
    },
    watch: (name, original) => (...values) => {
      if (stacked && !stacked.includes(name)) return original(...values);
      calls.push(`${pythonName(name)}(${show(values[0])})`);
      const result = original(...values);
      calls.pop();
      returned?.(values[0]);
      return result;
    },
  });
  run(listing as Definitions, recorder);
  return { tree, steps: recorder.steps };
}
