import { winsTie } from "../priority.ts";
import type { TieRule } from "../record.ts";
import { Heap } from "./heap.ts";
import { resized } from "./search_tree.ts";

/** Ends a list of entries. */
const NONE = -1;
const BUCKETS = 1024;
/** A bucket with more entries is split before it is sorted. */
const FEW = 10;
/** An entry that belongs further down the sorted list goes to the heap. */
const LONGEST_WALK = 16;

/**
 * A priority queue that sorts entries only when their turn is near (a calendar queue). An entry
 * waits in a ring of buckets, each for a narrow range of keys, and the first bucket is kept as a
 * sorted list. A search's keys lie close together, so most entries take constant time. Any that
 * would take longer go to a heap.
 */
export class BucketQueue implements TieRule {
  /** By entry; the lower goes first. The caller writes it before `push`. */
  keys = new Float64Array();
  tieKeys: Float64Array | undefined = undefined;
  /** By entry, the one after it in whichever list it is in. */
  private next = new Int32Array();
  /** By bucket, its list. A bit of `filled` says whether it has one. */
  private readonly heads = new Int32Array(BUCKETS).fill(NONE);
  private readonly filled = new Int32Array(BUCKETS / 32);
  private filledCount = 0;
  /** A key's bucket is `(key - origin) * scale`. Both follow the keys that are met. */
  private origin = -Infinity;
  private scale = 2 ** 32;
  /** The bucket that `sorted` stands for, with all those before it. */
  private current = 0;
  private sorted = NONE;
  /** The entry that last joined `sorted`, after which the next often belongs. */
  private finger = NONE;
  private readonly parts = new Int32Array(BUCKETS).fill(NONE);
  private readonly heap = new Heap(this);

  constructor(readonly newestFirst: boolean) {}

  grow(capacity: number): void {
    this.keys = resized(this.keys, capacity);
    this.next = resized(this.next, capacity);
  }

  precedes(a: number, b: number): boolean {
    const first = this.keys[a];
    const second = this.keys[b];
    return first < second || first === second && winsTie(this, a, b);
  }

  push(entry: number): void {
    const place = (this.keys[entry] - this.origin) * this.scale;
    if (place >= this.current + BUCKETS) this.widenFor(entry);
    else if (place >= this.current + 1) {
      const bucket = place & BUCKETS - 1;
      this.filledCount += +((this.next[entry] = this.heads[bucket]) === NONE);
      this.heads[bucket] = entry;
      this.filled[bucket >> 5] |= 1 << bucket;
    } else this.sortIn(entry);
  }

  /** Removes the entry that goes first. There must be one. */
  pop(): number {
    if (this.heap.first !== NONE && this.heapLeads()) return this.heap.pop();
    if (this.sorted === NONE) this.openBucket();
    const { sorted } = this;
    this.sorted = this.next[sorted];
    if (sorted === this.finger) this.finger = NONE;
    return sorted;
  }

  /** The heap's entries come before those in buckets, unless their keys are infinite. */
  private heapLeads(): boolean {
    const { first } = this.heap;
    if (this.sorted !== NONE) return this.precedes(first, this.sorted);
    return this.filledCount === 0 || this.keys[first] < Infinity;
  }

  /** Makes the next bucket that has entries the sorted one. */
  private openBucket(): void {
    const { filled, heads } = this;
    let at = this.current;
    let bits: number;
    while ((bits = filled[(at & BUCKETS - 1) >> 5] >> at) === 0) at += 32 - (at & 31);
    this.current = at + 31 - Math.clz32(bits & -bits);
    const bucket = this.current & BUCKETS - 1;
    const list = heads[bucket];
    heads[bucket] = NONE;
    filled[bucket >> 5] ^= 1 << bucket;
    this.filledCount--;
    if (this.next[list] === NONE) this.sorted = list;
    else this.sortBucket(list);
  }

  /** Deals a long list into parts by key, so that each entry then joins `sorted` near its front. */
  private sortBucket(list: number): void {
    const { keys, next, parts } = this;
    let count = 0;
    let least = Infinity;
    let most = -Infinity;
    for (let entry = list; entry !== NONE; entry = next[entry], count++) {
      least = Math.min(least, keys[entry]);
      most = Math.max(most, keys[entry]);
    }
    if (count <= FEW || least === most) return this.sortAll(list);
    const last = Math.min(count, BUCKETS - 1);
    const scale = last / (most - least);
    for (let entry = list; entry !== NONE; entry = list) {
      list = next[entry];
      const part = (keys[entry] - least) * scale | 0;
      next[entry] = parts[part];
      parts[part] = entry;
    }
    for (let part = last; part >= 0; part--) {
      this.sortAll(parts[part]);
      parts[part] = NONE;
    }
  }

  private sortAll(list: number): void {
    for (let entry = list; entry !== NONE; entry = list) {
      list = this.next[entry];
      this.sortIn(entry);
    }
  }

  private sortIn(entry: number): void {
    if (this.sorted === NONE || this.precedes(entry, this.sorted)) {
      this.next[entry] = this.sorted;
      this.sorted = this.finger = entry;
    } else this.walkIn(entry);
  }

  private walkIn(entry: number): void {
    const { next, finger } = this;
    let before = finger !== NONE && this.precedes(finger, entry) ? finger : this.sorted;
    for (let walk = 0; next[before] !== NONE && this.precedes(next[before], entry); walk++) {
      if (walk === LONGEST_WALK) return this.heap.push(entry);
      before = next[before];
    }
    next[entry] = next[before];
    next[before] = this.finger = entry;
  }

  /** For a key beyond the ring, makes the buckets at least twice as wide and fills them again. */
  private widenFor(entry: number): void {
    const { heap, keys } = this;
    if (keys[entry] === Infinity) return heap.push(entry);
    const entries: number[] = [];
    while (heap.first !== NONE || this.sorted !== NONE || this.filledCount > 0) {
      entries.push(this.pop());
    }
    this.origin = Math.min(keys[entries[0] ?? entry], keys[entry]);
    this.scale = Math.min(this.scale, BUCKETS / (keys[entry] - this.origin)) / 2;
    this.current = 0;
    for (const each of [entry, ...entries.reverse()]) this.push(each);
  }
}
