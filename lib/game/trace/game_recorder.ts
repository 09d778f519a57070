import type { Order } from "../order.ts";
import type { Moves } from "../rules.ts";
import { stepOf, traversalOf } from "../traversal.ts";
import { formatList, type Lang } from "../../i18n.ts";
import { Recorder } from "../../trace/recorder.ts";
import type { TreeView } from "../tree_path.ts";
import { letteredTree } from "./lettered_tree.ts";
import type { NamedTree, Trace, TraceStep } from "../../trace/trace.ts";

export interface GameTrace extends Trace {
  /** Where the explorer shows the same traversal. */
  view?: TreeView;
  /** Or where another lab takes the same steps. */
  lab?: string;
}

/** Records a listing's run on a lettered subtree, with its step in the explorer. */
export class GameRecorder extends Recorder {
  readonly tree: NamedTree;
  #step = 0;

  /** `order` is the explorer's traversal that matches the run, if there is one. */
  constructor(readonly lang: Lang, readonly root: Moves, readonly order?: Order) {
    super();
    this.tree = letteredTree(root);
  }

  name(node: Moves): string {
    return this.tree.names[node];
  }

  /** As a variable's value: "[B, C]". */
  list(nodes: Moves[]): string {
    return `[${nodes.map((node) => this.name(node)).join(", ")}]`;
  }

  /** As words in a sentence: "B and C". */
  words(nodes: Moves[]): string {
    return formatList(this.lang, nodes.map((node) => this.name(node)));
  }

  /** One variable for each list of `levels` from the root's depth on. `first` is its index. */
  levelRows(levels: Moves[][], first: number = this.root.length): Record<string, string> {
    const rows = levels.map((level, index) => [`levels[${index}]`, this.list(level)]);
    return Object.fromEntries(rows.slice(first));
  }

  /** Starts with the root alone. */
  unbuild(): void {
    this.set("unbuilt", ...this.tree.nodes.slice(1));
  }

  /** This node has its turn, in the explorer's sense. */
  turn(node: Moves): void {
    if (this.order) this.#step = stepOf(traversalOf(this.root, this.order), node);
  }

  override record(step: TraceStep): void {
    super.record({ ...step, step: this.#step });
  }

  trace(): GameTrace {
    const { tree, steps, root: moves, order } = this;
    return { tree, steps, ...order && { view: { moves, order } } };
  }
}
