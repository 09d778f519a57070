import type { SearchSettings } from "../options.ts";
import { keyByEstimate, priorityOf } from "../priority.ts";
import type { Run, Weights } from "../record.ts";
import type { Space } from "../space.ts";
import { BucketQueue } from "./bucket_queue.ts";
import { type Ending, resized, SearchTree } from "./search_tree.ts";

/** The frontier of a best-first search, with what a replay needs. `QueueRecord` describes the arrays. */
export class PriorityQueue {
  taken = 0;
  waiting = 0;
  fate = new Int32Array();
  takenOrder = new Int32Array();
  sizes = new Int32Array();
  estimate: Float64Array | undefined;
  readonly reopened = new Set<number>();
  readonly tree: SearchTree;
  readonly buckets: BucketQueue;
  private nameRanks: Float64Array | undefined;
  private readonly tieWeight: number;

  constructor(
    private readonly space: Space,
    private readonly settings: SearchSettings,
    readonly weights: Weights,
  ) {
    this.tree = new SearchTree(space, settings);
    this.buckets = new BucketQueue(settings.ties === "newest");
    this.tieWeight = settings.ties === "estimate" ? weights.h : 0;
    this.estimate = space.estimate && new Float64Array();
    this.nameRanks = settings.ties === "name" ? new Float64Array() : undefined;
    this.fitTree();
  }

  add(node: number, parent: number, distance: number): number {
    if (this.tree.length === this.fate.length) this.grow();
    const entry = this.tree.add(node, parent, distance);
    const estimate = this.estimate ? this.estimate[entry] = this.space.estimate!(node) : 0;
    if (this.nameRanks) this.nameRanks[entry] = this.space.nameRank?.(node) ?? node;
    const priority = priorityOf(this.weights, distance, estimate);
    this.buckets.keys[entry] = this.tieWeight > 0
      ? keyByEstimate(priority, this.tieWeight * estimate)
      : priority;
    this.buckets.push(entry);
    this.waiting++;
    return entry;
  }

  /** Makes room for more entries. */
  grow(): void {
    this.tree.grow();
    this.fitTree();
  }

  private fitTree(): void {
    const capacity = this.tree.order.length;
    this.fate = resized(this.fate, capacity);
    this.takenOrder = resized(this.takenOrder, capacity);
    this.sizes = resized(this.sizes, capacity);
    this.estimate &&= resized(this.estimate, capacity);
    this.nameRanks &&= resized(this.nameRanks, capacity);
    this.buckets.grow(capacity);
    this.buckets.tieKeys = this.settings.ties === "estimate" ? this.estimate : this.nameRanks;
  }

  take(): number {
    let entry: number;
    do entry = this.buckets.pop(); while (!this.isWaiting(entry));
    this.sizes[this.taken] = this.waiting--;
    this.takenOrder[this.taken] = entry;
    this.fate[entry] = ++this.taken;
    return entry;
  }

  isWaiting(entry: number): boolean {
    return this.fate[entry] === 0;
  }

  /** Whether reaching an entry's node at `distance` would give it a lower priority. */
  improves(entry: number, distance: number): boolean {
    const estimate = this.estimate ? this.estimate[entry] : 0;
    return priorityOf(this.weights, distance, estimate) <
      priorityOf(this.weights, this.tree.distance[entry], estimate);
  }

  /** Drops a waiting entry in favour of the next one added. */
  replaceByNext(entry: number): void {
    this.fate[entry] = -this.tree.length;
    this.waiting--;
  }

  finish(ending: Ending): Run {
    const { taken, tree: { length }, buckets: { tieKeys, newestFirst } } = this;
    return {
      ...this.tree.finish(taken, ending),
      queue: {
        weights: this.weights,
        ties: this.settings.ties,
        reopened: this.reopened,
        estimate: this.estimate?.subarray(0, length),
        tieKeys: tieKeys?.subarray(0, length),
        newestFirst,
        takenOrder: this.takenOrder.subarray(0, taken),
        fate: this.fate.subarray(0, length),
        sizes: this.sizes.subarray(0, taken),
        left: this.waiting,
      },
    };
  }
}
