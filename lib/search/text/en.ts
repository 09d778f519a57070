import { counted } from "../../i18n.ts";
import type { FrontierKind } from "../frontiers.ts";
import type { Algorithm } from "../record.ts";

/** The sentences that call a node a cell or a node, and an edge a move or an edge. */
function about(node: string, edge: string, noPath: string, order: string) {
  return {
    backedUp: (count: number, to: string, name: string) =>
      `Dead end: backed up ${counted(count, node)} to ${to}, then pushed ${name}.`,
    found: (name: string, steps: number, cost?: string) =>
      `Reached ${name}: it is the goal, ${counted(steps, edge)} from the start${
        cost ? ` at a cost of ${cost}` : ""
      }.`,
    none: {
      queue: ` The queue is empty, so there is ${noPath}.`,
      stack: ` Backing up empties the stack, so there is ${noPath}.`,
      priority: ` The priority queue is empty, so there is ${noPath}.`,
    } satisfies Record<FrontierKind, string>,
    taken: (name: string) => `${name} has been visited already. No ${node} is taken twice.`,
    notQueued: (name: string) => `${name} is not in the queue. Only a queued ${node} can be taken.`,
    behind: (name: string, ahead: number) =>
      `${name} is in the queue, but behind ${
        counted(ahead, `older ${node}`)
      }. The oldest goes first.`,
    later: (name: string, from: string) =>
      `${name} is beside ${from}, but an unvisited neighbour comes before it.${order}`,
    elsewhere: (name: string, from: string) =>
      `${name} is not beside ${from}, the newest ${node} on the stack that still has an unvisited neighbour.`,
  };
}

export const en = {
  names: {
    bfs: "Breadth-first",
    dfs: "Depth-first",
    dijkstra: "Dijkstra",
    greedy: "Greedy",
    astar: "A*",
  } satisfies Record<Algorithm, string>,
  fullNames: {
    bfs: "Breadth-first search",
    dfs: "Depth-first search",
    dijkstra: "Dijkstra’s algorithm",
    greedy: "Greedy best-first search",
    astar: "A* search",
  } satisfies Record<Algorithm, string>,
  frontier: { queue: "Queue", stack: "Stack", priority: "Priority queue" },
  ends: { queue: "front → back", stack: "bottom → top", priority: "least first" },
  reveal: { queue: "Show the queue", stack: "Show the stack", priority: "Show the priority queue" },
  table: {
    node: "Frontier",
    g: "cost so far",
    h: "estimate",
    f: "priority",
    empty: "empty",
    more: (count: string) => `${count} more`,
    least: (score: string) => `least ${score} first`,
  },
  begin: (frontier: string, starts: string, count: number) =>
    `The ${frontier.toLowerCase()} holds only the ${count > 1 ? "starts" : "start"}, ${starts}.`,
  others: (count: number) => counted(count, "other"),
  took: (name: string, added: string) =>
    `Took ${name} from the queue; ${added ? `added ${added}` : "nothing new beside it"}.`,
  tookLeast: (name: string, score: string, added: string, improved: boolean) =>
    `Took ${name}, with the least ${score}${
      added ? `; added ${added}` : improved ? "" : "; nothing new beside it"
    }.`,
  improved: (routes: string) => ` Found a cheaper way to ${routes}.`,
  route: (name: string, now: string, before: string) => `${name} (g = ${now}, not ${before})`,
  reopened: (names: string) => ` Reopened ${names}, now reached more cheaply.`,
  visitedStart: (name: string) => `Visited the start, ${name}.`,
  wentOn: (from: string, name: string) => `Went on from ${from} to ${name} and pushed it.`,
  foundOnAdding: (name: string) => `Took ${name}. `,
  allVisited: " All that can be reached has been visited.",
  cutoff: " Nothing is left within the depth limit.",
  stopped: " The search has reached its limit, so it stops here without an answer.",
  startFirst: (name: string) => `The search goes on by visiting the start, ${name}.`,
  startOnly: "The search begins by visiting the start.",
  higher: (name: string, score: string, least: string) =>
    `${name} has ${score}, but another has ${least}. The least goes first.`,
  tied: (name: string, score: string, rule: string) => `${name} ties at ${score}, and ${rule}.`,
  tieRules: {
    oldest: "the one added earliest goes first",
    newest: "the one added last goes first",
    name: "alphabetical order decides",
    estimate: "the one with the lower h goes first",
  },
  maze: about(
    "cell",
    "move",
    "no way out",
    " The order is up, down, left, right.",
  ),
  diagonalMaze: about(
    "cell",
    "move",
    "no way out",
    " The order is up, down, left, right, then the diagonals.",
  ),
  graph: about("node", "edge", "no path", ""),
};
