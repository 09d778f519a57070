import { positionId } from "../game/positions.ts";
import type { Moves } from "../game/rules.ts";
import { pliesWithin, subtreeSize, table } from "../game/table.ts";
import { MAX_TREE_NODES } from "./limits.ts";
import { openNodeJson } from "./node_json.ts";
import type { TreeQuery } from "./queries.ts";
import { jsonResponse, problemResponse } from "./respond.ts";

/** The subtree `plies` moves deep, or a refusal decided from the table before anything is built. */
export function answerTree(moves: Moves, { plies }: TreeQuery): Response {
  const size = subtreeSize(moves, moves.length + plies);
  if (size <= MAX_TREE_NODES) return jsonResponse(treeJson(moves, positionId(moves), plies));
  const maxPlies = pliesWithin(moves, MAX_TREE_NODES);
  return problemResponse(400, {
    detail: `plies=${plies} gives ${size} nodes, and an answer holds at most ${MAX_TREE_NODES}. ` +
      `The most that fit from this position is plies=${maxPlies}; /api/nodes pages any depth.`,
    code: "too-many-nodes",
    parameter: "plies",
    maxPlies,
  });
}

function treeJson(moves: Moves, id: number, plies: number): string {
  const { firstEdge, cell, child } = table();
  const first = firstEdge[id];
  const last = firstEdge[id + 1];
  if (plies === 0 && first < last) return `${openNodeJson(moves, id)}}`;
  let json = `${openNodeJson(moves, id)},"children":[`;
  for (let edge = first; edge < last; edge++) {
    json += (edge > first ? "," : "") + treeJson(moves + cell[edge], child[edge], plies - 1);
  }
  return `${json}]}`;
}
