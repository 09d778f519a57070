import { type Stroke, strokeFrom, withStart, withWalls } from "../edit.ts";
import { type Cell, isGoal, type Maze, sameCell } from "../maze.ts";

export const TOOLS = ["walls", "start", "goals", "look", "predict"] as const;
export type Tool = typeof TOOLS[number];

/** Puts the start on the first cell, through a wall if need be, and then drags it. */
function placeStart(origin: Maze, first: Cell): Stroke {
  return (maze, cells) =>
    cells.reduce(withStart, maze === origin ? withWalls(maze, [first], false) : maze);
}

/** Adds a goal, or takes one away unless it is the last. */
function toggleGoal(origin: Maze, first: Cell): Stroke {
  const goals = isGoal(origin, first)
    ? origin.goals.filter((goal) => !sameCell(goal, first))
    : [...origin.goals, first];
  const toggled = goals.length > 0 ? { ...withWalls(origin, [first], false), goals } : origin;
  return () => toggled;
}

/** The tools that change the maze. */
export const STROKES: Partial<Record<Tool, typeof strokeFrom>> = {
  walls: strokeFrom,
  start: placeStart,
  goals: toggleGoal,
};
