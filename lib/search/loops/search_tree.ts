import { isTreeSearch, type SearchSettings } from "../options.ts";
import { depthOf, type Outcome, type Run } from "../record.ts";
import type { Space } from "../space.ts";

/** Most searches meet a small part of their space, so arrays start short and grow. */
const FIRST_CAPACITY = 4096;
const GROWTH = 8;

/** The entry that reached a goal, or why none did. */
export type Ending = number | "exhausted" | "stopped";

/** A copy of `array` with room for `capacity` values. */
export function resized<T extends Int32Array | Float64Array>(array: T, capacity: number): T {
  const longer = new (array.constructor as new (length: number) => T)(capacity);
  longer.set(array);
  return longer;
}

/** The entries of a running search, with the rules on repeats and bounds that every loop obeys. */
export class SearchTree {
  length = 0;
  order: Int32Array;
  parent: Int32Array;
  distance: Float64Array;
  /** By node, its latest entry plus one, so that a new array means "none yet". */
  readonly latest: Int32Array;
  /** Where `expand` leaves an entry's neighbours and the cost of moving to each. */
  readonly nextNodes: Int32Array;
  readonly nextCosts: Float64Array;
  readonly allowsRepeats: boolean;
  private wasCutOff = false;

  constructor(private readonly space: Space, private readonly settings: SearchSettings) {
    const capacity = Math.min(space.size, FIRST_CAPACITY) + space.starts.length;
    this.order = new Int32Array(capacity);
    this.parent = new Int32Array(capacity);
    this.distance = new Float64Array(capacity);
    this.latest = new Int32Array(space.size);
    this.nextNodes = new Int32Array(space.maxDegree);
    this.nextCosts = new Float64Array(space.maxDegree);
    this.allowsRepeats = isTreeSearch(settings);
  }

  add(node: number, parent: number, distance: number): number {
    const entry = this.length++;
    if (entry === this.order.length) this.grow();
    this.order[entry] = node;
    this.parent[entry] = parent;
    this.distance[entry] = distance;
    this.latest[node] = entry + 1;
    return entry;
  }

  grow(): void {
    const { length } = this.order;
    // Few searches have many more entries than nodes, so growth slows down there.
    const capacity = Math.max(Math.min(length * GROWTH, this.space.size), Math.ceil(length * 1.5));
    this.order = resized(this.order, capacity);
    this.parent = resized(this.parent, capacity);
    this.distance = resized(this.distance, capacity);
  }

  /** Whether `node` may be added below `parent`, whatever the route costs. */
  admits(node: number, parent: number): boolean {
    if (this.latest[node] === 0) return true;
    if (!this.allowsRepeats) return false;
    if (this.settings.repeats === "always") return true;
    for (let at = parent; at >= 0; at = this.parent[at]) if (this.order[at] === node) return false;
    return true;
  }

  /** Fills `nextNodes` and `nextCosts`, and returns how many neighbours there are. */
  expand(entry: number): number {
    const count = this.space.neighbours(this.order[entry], this.nextNodes, this.nextCosts);
    const { maxDepth } = this.settings;
    if (maxDepth === Infinity || depthOf(this.parent, entry) < maxDepth) return count;
    for (let n = 0; n < count; n++) this.wasCutOff ||= this.admits(this.nextNodes[n], entry);
    return 0;
  }

  /** Whether a bound forbids another step after `taken` steps. */
  mustStop(taken: number): boolean {
    return taken >= this.settings.maxSteps || this.length >= this.settings.maxEntries;
  }

  /** The record, once the search has ended. */
  finish(taken: number, end: Ending): Run {
    const found = typeof end === "number" ? end : -1;
    let outcome: Outcome = typeof end === "number" ? "found" : end;
    if (outcome === "exhausted" && this.wasCutOff) outcome = "cutoff";
    return {
      order: this.order.subarray(0, this.length),
      parent: this.parent.subarray(0, this.length),
      distance: this.distance.subarray(0, this.length),
      taken,
      outcome,
      found,
      steps: found < 0 ? null : depthOf(this.parent, found),
      cost: found < 0 ? null : this.distance[found],
    };
  }
}
