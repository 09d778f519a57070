import type { PlacedNode } from "../game/layout.ts";
import { layoutSubtree } from "../game/neighbourhood.ts";
import { describeNode } from "../game/node.ts";
import { MAX_DEPTH, type Moves, type Result } from "../game/rules.ts";

/** On A4 or Letter, this leaves each cell about 7 mm. */
export const MAX_WORKSHEET_SIDE = 17;
/** Likewise for the boxes beside a board. */
const MAX_LEAVES = 16;

export function isAnswerKey(url: URL): boolean {
  return url.searchParams.has("answers");
}

/** The address of a worksheet's answer key, or of its questions. */
export function worksheetPart(url: URL, answers: boolean): URL {
  const part = new URL(url);
  if (answers) part.searchParams.set("answers", "1");
  else part.searchParams.delete("answers");
  return part;
}

export interface NodeAnswers {
  /** Its place, from 1, among the nodes drawn. */
  bfs: number;
  dfs: number;
  value: Result;
  /** It has children that are not drawn, so its value cannot be worked out from the sheet. */
  cutShort: boolean;
  /** It is a move from the first board that keeps that board's value. */
  best: boolean;
}

export interface TreeWorksheet {
  layout: PlacedNode<Moves>[];
  nodes: Map<Moves, NodeAnswers>;
}

function leavesOf(layout: PlacedNode<Moves>[]): PlacedNode<Moves>[] {
  return layout.filter((_, index) => layout[index + 1]?.parent !== index);
}

/** As many levels below an unfinished position as fit on a page, with each node's answers. */
export function treeWorksheet(root: Moves): TreeWorksheet {
  let layout = layoutSubtree(root, root.length + 1);
  for (let depth = root.length + 2; depth <= MAX_DEPTH; depth++) {
    const deeper = layoutSubtree(root, depth);
    if (leavesOf(deeper).length > MAX_LEAVES) break;
    layout = deeper;
  }
  const leaves = leavesOf(layout);
  // The layout is in depth-first order, and a stable sort by depth gives the breadth-first one.
  const byDepth = layout.toSorted((a, b) => a.column - b.column);
  const rootValue = describeNode(root).value;
  const nodes = new Map(layout.map((placed, index): [Moves, NodeAnswers] => {
    const { value, result } = describeNode(placed.node);
    return [placed.node, {
      bfs: byDepth.indexOf(placed) + 1,
      dfs: index + 1,
      value,
      cutShort: !result && leaves.includes(placed),
      best: placed.column === 1 && value === rootValue,
    }];
  }));
  return { layout, nodes };
}
