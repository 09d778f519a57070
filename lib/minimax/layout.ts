/** Where a game tree's nodes are drawn: from the top down, as textbooks draw them. */
import { writeNumber } from "./notation.ts";
import { pathTo, probabilityOf, type TreeNode } from "./tree.ts";
import { formatValue } from "./values.ts";

/** In SVG units, which are pixels at the usual size. */
export const LEVEL_HEIGHT = 76;
/** The least room for an inner node with its name, alpha and beta. */
export const INNER_WIDTH = 76;
const LEAF_GAP = 6;
const FAMILY_GAP = 6;
const CHARACTER = 8;
const BOARD_WIDTH = 42;
/** As in −1.667. */
const AVERAGE_LENGTH = 6;

/** A larger tree is folded to its top levels, and opened along one path. */
const MOST_UNFOLDED = 130;
const MOST_AT_TOP = 24;

export interface Spot {
  node: TreeNode;
  parent?: Spot;
  /** The children that are drawn, which in a large tree may be some or none. */
  children: Spot[];
  x: number;
  y: number;
  /** The room that it has to itself on its level. */
  width: number;
}

export interface Layout {
  /** In depth-first order. */
  spots: Spot[];
  width: number;
  /** The deepest level of the whole tree, so that opening a fold does not change the height. */
  depth: number;
}

export function leafWidth({ value }: TreeNode): number {
  return Math.max(30, 8 + CHARACTER * formatValue(value!).length);
}

/** The room for small writing on a plate. */
export function tagWidth(text: string): number {
  return 8 + 6.1 * text.length + 3 * (text.split("∞").length - 1);
}

export function windowText({ alpha, beta }: { alpha: string; beta: string }): string {
  return `α=${alpha} β=${beta}`;
}

/** How far down its edge an outcome's probability is written. */
export const ODDS_ALONG = 0.74;
const ODDS_GAP = 5;

export function oddsOf(outcome: TreeNode): string {
  const share = probabilityOf(outcome);
  const exact = writeNumber(share);
  return exact.length > 5 ? formatValue(Number(share.toPrecision(3))) : exact;
}

interface Wanted {
  /** A fold opens as far as this node. */
  focus?: TreeNode;
  hasBoards?: boolean;
  /** For a thumbnail, which folds any tree that is wide. */
  small?: boolean;
}

/** What a layout needs to know of the whole tree, which is the same at every step. */
const surveys = new WeakMap<TreeNode[], { perDepth: number[]; innerWidth: number }>();

function survey(nodes: TreeNode[]): { perDepth: number[]; innerWidth: number } {
  const perDepth: number[] = [];
  for (const { depth } of nodes) perDepth[depth] = (perDepth[depth] ?? 0) + 1;
  // Alpha and beta may each be as long as the longest leaf, or as an average.
  const lengths = [...new Set(nodes.map(({ value = 0 }) => value))].map((value) =>
    formatValue(value).length
  );
  if (nodes.some(({ kind }) => kind === "chance")) lengths.push(AVERAGE_LENGTH);
  const longest = "0".repeat(Math.max(...lengths));
  const innerWidth = Math.max(INNER_WIDTH, tagWidth(windowText({ alpha: longest, beta: longest })));
  return surveys.set(nodes, { perDepth, innerWidth }).get(nodes)!;
}

export function layoutOf(nodes: TreeNode[], { focus, hasBoards, small }: Wanted = {}): Layout {
  const { perDepth, innerWidth } = surveys.get(nodes) ?? survey(nodes);
  const crowded = perDepth.findIndex((count, depth) =>
    depth > 1 && count > (small ? MOST_AT_TOP / 2 : MOST_AT_TOP)
  );
  const foldsBelow = (small || nodes.length > MOST_UNFOLDED) && crowded > 0
    ? crowded - 1
    : Infinity;
  const opened = new Set(focus ? pathTo(focus) : []);
  const spots: Spot[] = [];

  /** In a large tree, a long row of children is cut to the page of it that holds the focus. */
  function drawnChildren({ children }: TreeNode): TreeNode[] {
    if (nodes.length <= MOST_UNFOLDED) return children;
    const page = Math.floor(children.findIndex((child) => opened.has(child)) / MOST_AT_TOP);
    const first = Math.max(0, Math.min(page * MOST_AT_TOP, children.length - MOST_AT_TOP));
    return children.slice(first, first + MOST_AT_TOP);
  }

  /** Gives the right edge of the subtree. */
  function place(node: TreeNode, left: number, parent?: Spot): number {
    const isLeaf = node.kind === "leaf";
    const own = isLeaf
      ? (hasBoards ? BOARD_WIDTH : leafWidth(node)) + LEAF_GAP
      : innerWidth + (hasBoards ? BOARD_WIDTH / 2 : 0);
    const odds = node.parent?.kind === "chance"
      ? Math.ceil((tagWidth(oddsOf(node)) + ODDS_GAP) / ODDS_ALONG)
      : 0;
    const width = Math.max(own, odds, 6 * [...node.label].length + (isLeaf ? LEAF_GAP : 40));
    const spot: Spot = { node, parent, children: [], x: 0, y: node.depth * LEVEL_HEIGHT, width };
    const first = spots.push(spot);
    parent?.children.push(spot);
    if (isLeaf || (node.depth >= foldsBelow && !opened.has(node))) {
      spot.x = left + width / 2;
      return left + width;
    }
    const right = drawnChildren(node).reduce((edge, child) => place(child, edge, spot), left);
    const middle = (spot.children[0].x + spot.children.at(-1)!.x) / 2;
    const shift = Math.max(0, left + width / 2 - middle);
    if (shift > 0) { for (const below of spots.slice(first)) below.x += shift; }
    spot.x = middle + shift;
    const gap = node.children.at(-1)!.kind === "leaf" ? FAMILY_GAP : 0;
    return Math.max(right + shift + gap, spot.x + width / 2);
  }

  const depth = Math.min(perDepth.length - 1, small ? foldsBelow + 0.5 : Infinity);
  return { width: place(nodes[0], 0), spots, depth };
}
