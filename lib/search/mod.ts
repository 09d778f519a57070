export { type AlgorithmRow, ALGORITHMS } from "./algorithms.ts";
export { deepen, search } from "./search.ts";
export {
  currentEntry,
  entryTakenAt,
  type Frame,
  isReplaced,
  type Replay,
  type Scores,
  scoresOf,
  stepTaken,
} from "./frame.ts";
export type { FrontierKind } from "./frontiers.ts";
export {
  GOAL_TESTS,
  isTreeSearch,
  REPEATS,
  type SearchOptions,
  TIES,
  TREE_ENTRY_LIMIT,
} from "./options.ts";
export { roundCost } from "./priority.ts";
export {
  type Algorithm,
  ALGORITHM_NAMES,
  entriesTo,
  isAlgorithm,
  type Outcome,
  pathNodes,
  type SearchRecord,
} from "./record.ts";
export {
  addedEntries,
  type EntryState,
  entryStates,
  frameAt,
  frontierEntries,
  frontierOf,
  frontierSize,
  type NodeState,
  nodeStates,
  pathEntries,
  replacedEntry,
  replayOf,
  stepAdded,
  takenEntries,
} from "./replay.ts";
export { type EdgeList, edgeSpace, type Space } from "./space.ts";
export { type Rules, type StateSpace, stateSpace } from "./state_space.ts";
