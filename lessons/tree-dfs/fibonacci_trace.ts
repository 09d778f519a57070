import type { Lang } from "../../lib/i18n.ts";
import { Recorder } from "../../lib/trace/recorder.ts";
import type { Trace } from "../../lib/trace/trace.ts";
import { type Program, type Told, traceProgram } from "../../lib/trace/trace_program.ts";
import { TREE_DFS_TEXT } from "./text/mod.ts";

/** The listing `fibonacci`. Its nodes are calls, numbered as they begin. */
export function traceFibonacci(lang: Lang, program: Program, first: number): Trace {
  const text = TREE_DFS_TEXT[lang].fibonacciTrace;
  const picture = new Recorder();
  const nodes: string[] = [];
  const names: Record<string, string> = {};
  /** The running call: its caller's id, and `a` or `b`. */
  let call = "";
  const told = (sentence: string): Told => ({ sentence, current: call });

  const trace = traceProgram<{ fib(n: number): number }, Record<"n" | "a" | "b", number>>(program, {
    tree: { nodes, names, plain: true },
    nodeOf: () => undefined,
    run: ({ fib }) => fib(first),
    returned(): void {
      picture.set("visited", call);
      call = call.slice(0, -1);
    },
    at: {
      enter({ n }): Told {
        call += !call ? "f" : nodes.includes(`${call}a`) ? "b" : "a";
        names[call] = `fib(${n})`;
        picture.set("frontier", call);
        picture.badge(call, nodes.push(call));
        return told(text.enter(nodes.length, names[call]));
      },
      base: ({ n }) => told(text.base(names[call], n)),
      first: ({ a }) => told(text.first(names[call], a)),
      sum: ({ a, b }) => told(text.sum(names[call], a, b)),
    },
  }, picture);

  // Only now is it known which calls there will be.
  trace.steps[0].states = Object.fromEntries(
    nodes.map((node, place) => [node, place > 0 ? "unbuilt" : "frontier"]),
  );
  return trace;
}
