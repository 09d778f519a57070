import { counted, formatNumber } from "../../i18n.ts";
import type { Bound, Convention, Turn } from "../search.ts";

export type Player = "max" | "min";
export const other = (player: Player): string => player === "max" ? "MIN" : "MAX";
export const own = (player: Player): string => player === "max" ? "α" : "β";

const conventions: Record<Convention, string> = {
  best: "the best value seen (fail-soft)",
  bound: "the bound it passed (fail-hard)",
  own: "its own α or β (as in the lesson)",
};

export const en = {
  turns: { max: "MAX", min: "MIN", chance: "Chance" } as Record<Turn, string>,
  algorithms: { minimax: "Minimax", alphabeta: "Alpha-beta", expectimax: "Expectimax" },
  fields: { alpha: "α", beta: "β", value: "Value" },
  conventions,
  size: (nodes: number, leaves: number) =>
    `${counted(nodes, "node")}, ${counted(leaves, "leaf", "leaves")}`,
  work: (size: string) => `Game tree, ${size}`,
  more: (count: number) => `${formatNumber("en", count)} more`,
  picture: {
    label: "Game tree. Up goes to the parent, down to the first child, left and right to siblings",
    name: "Game tree",
    leaf: "leaf",
    folded: "not all children drawn",
    states: {
      frontier: "frontier",
      current: "current",
      visited: "visited",
      path: "best play",
      cut: "cut",
      wrong: "first mistake",
    },
  },
  result: (value: string, read: number, leaves: number) =>
    `The root is worth ${value}. Leaves read: ${formatNumber("en", read)} of ${
      formatNumber("en", leaves)
    }.`,
  bestMove: (child: string) => ` The best move is to ${child}.`,
  steps: {
    enter: (node: string, player: Player) =>
      `${player.toUpperCase()} moves at ${node}. Its value must wait for its children's.`,
    enterWithin: (node: string, player: Player, alpha: string, beta: string) =>
      `${player.toUpperCase()} moves at ${node}. It starts with α = ${alpha} and β = ${beta}.`,
    enterChance: (node: string) =>
      `Chance decides at ${node}. Its average needs every child's exact value.`,
    leaf: (node: string, value: string) => `${node} is a leaf worth ${value}.`,
    best: (child: string, value: string, player: Player, node: string) =>
      `${child} gives ${value}, ${player.toUpperCase()}'s best so far at ${node}.`,
    narrowed: (child: string, value: string, player: Player, node: string) =>
      `${child} gives ${value}, so ${own(player)} at ${node} ${
        player === "max" ? "rises" : "falls"
      } to ${value}.`,
    noBetter: (child: string, value: string, player: Player, held: string) =>
      `${child} gives ${value}, no better for ${player.toUpperCase()} than the ${held} it already has.`,
    outcome: (child: string, value: string, probability: string) =>
      `${child} gives ${value}, with probability ${probability}.`,
    refuted: (node: string, player: Player, value: string, sure: string, above: string) =>
      `${other(player)} is sure of ${sure} at ${above}, and ${
        player === "min" ? `MIN can hold ${node} to ${value}` : `MAX can get ${value} at ${node}`
      }.`,
    unbeatable: (node: string, value: string) => `Nothing at ${node} can beat ${value}.`,
    cut: (test: string, skipped: string) => ` Now ${test}, so cut ${skipped}.`,
    cutNothing: (test: string, node: string) =>
      `Now ${test}, but ${node} has no child left to cut.`,
    returns: (node: string, value: string, bound: Bound) =>
      `${node} returns ${value}.` +
      (bound === "exact"
        ? ""
        : ` That is only a limit: its true value is at ${
          bound === "atMost" ? "most" : "least"
        } ${value}.`),
    average: (node: string, sum: string) => `${node} returns ${sum}.`,
  },
};
