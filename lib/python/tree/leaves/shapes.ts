/** The game trees that a program's data may stand for. */

/** A leaf's place among the numbers, or a node's children. */
export type Shape = number | Shape[];

interface FoundNode {
  /** The place of its number, which an inner node may have as well. */
  number?: number;
  children: FoundNode[];
}

/** As `harness/trees.py` finds it. */
export interface FoundTree {
  root: FoundNode;
  numbers: number[];
}

const WIDTHS = [2, 3, 4, 5];
const MOST_SHAPES = 16;

export function placesIn(shape: Shape): number[] {
  return typeof shape === "number" ? [shape] : shape.flatMap(placesIn);
}

export function valueOf(shape: Shape, numbers: number[], isMax: boolean): number {
  if (typeof shape === "number") return numbers[shape];
  return Math[isMax ? "max" : "min"](...shape.map((child) => valueOf(child, numbers, !isMax)));
}

/** As nested lists. */
export function writeShape(shape: Shape, numbers: number[]): string {
  return typeof shape === "number"
    ? `${numbers[shape]}`
    : `[${shape.map((child) => writeShape(child, numbers)).join(", ")}]`;
}

/** Each full tree with these nodes at the bottom. Those of one width throughout come first. */
function treesOver(
  nodes: Shape[],
  widths: number[][] = [...WIDTHS.map((width) => [width]), WIDTHS],
): Shape[] {
  if (nodes.length === 1) return nodes;
  return widths.flatMap((allowed) =>
    allowed.filter((width) => nodes.length % width === 0).flatMap((width) =>
      treesOver(
        Array.from({ length: nodes.length / width }, (_, at) =>
          nodes.slice(at * width, (at + 1) * width)),
        [allowed],
      )
    )
  );
}

/** The tree as far down as `depth`. A leaf with no number is NaN. */
function cutAt({ number = NaN, children }: FoundNode, depth: number): Shape {
  return depth === 0 || children.length === 0
    ? number
    : children.map((child) => cutAt(child, depth - 1));
}

export function heightOf(shape: Shape): number {
  return typeof shape === "number" ? 0 : 1 + Math.max(...shape.map(heightOf));
}

/** Whether every node but the leaves has as many children as the root. */
export function isEven(shape: Shape, width: number = (shape as Shape[]).length): boolean {
  return typeof shape === "number" ||
    shape.length === width && shape.every((child) => isEven(child, width));
}

/** With two children at every node. */
export function fullTree(height: number): Shape[] {
  return treesOver([...Array(2 ** height).keys()], [[2]])[0] as Shape[];
}

/** The likeliest first. A flat list is the bottom of a full tree, all of it level by level, or more than it needs. */
export function shapesOf({ root }: FoundTree): Shape[][] {
  const height = heightOf(cutAt(root, Infinity));
  const flat = root.children.flatMap(({ number }) => number ?? []);
  // Of a list that fills a tree exactly, no number is spare.
  const starts = Math.log2(flat.length) % 1
    ? [16, 8, 4].map((length) => flat.slice(0, length))
    : [];
  const shapes = height > 1
    ? Array.from({ length: height - 1 }, (_, less) => cutAt(root, height - less))
    : [flat, flat.length % 2 ? flat.slice(flat.length / 2) : [], ...starts].flatMap((leaves) =>
      leaves.length > 3 ? treesOver(leaves) : []
    );
  const usable = shapes.filter((shape): shape is Shape[] =>
    Array.isArray(shape) && shape.some(Array.isArray) && !placesIn(shape).includes(NaN)
  );
  return [...new Map(usable.map((shape) => [JSON.stringify(shape), shape])).values()].slice(
    0,
    MOST_SHAPES,
  );
}
