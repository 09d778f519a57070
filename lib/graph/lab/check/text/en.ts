import { counted } from "../../../../i18n.ts";

export const en = {
  admissible: "Admissible: no estimate is above the true cost to the goal.",
  consistent: "Consistent: along no edge does the estimate fall by more than the edge’s cost.",
  overestimates: (count: number) =>
    `Not admissible at ${counted(count, "node")}, so A* may miss the cheapest path.`,
  inconsistent: (count: number) =>
    `Not consistent on ${counted(count, "edge")}, so A* may have to reopen a node.`,
  overestimate: (name: string, h: string, cost: string) =>
    `h(${name}) = ${h}, but the goal is only ${cost} away`,
  noGoal: "Choose a goal to check whether it is admissible.",
};
