import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { type Cell, cellAt, isInside, type Maze } from "../../maze/maze.ts";
import type { CellState } from "../../maze/replay.ts";
import type { RunState } from "../replay/run_state.ts";
import { Legend } from "../../figure/ui/Legend.tsx";
import { MazeBoard } from "../../maze/ui/MazeBoard.tsx";
import { CODE_TEXT } from "../text/mod.ts";
import { MAZE_TEXT } from "../../maze/text/mod.ts";

/** A maze with a longer side is shown through a window that follows the search. */
const MAX_WHOLE_SIDE = 41;
const WINDOW_SIDE = 15;

interface Props {
  lang: Lang;
  maze: Maze;
  state?: RunState;
  path?: Cell[];
  labels?: string[];
  onEdit?(maze: Maze): void;
}

/** The window's first row or column. It moves a third of its side at a time, to stay readable. */
function windowStart(centre: number, size: number, side: number): number {
  const stride = Math.ceil(side / 3);
  return Math.max(0, Math.min((Math.floor(centre / stride) - 1) * stride, size - side));
}

function span(first: number, count: number): string {
  return count > 1 ? `${first}–${first + count - 1}` : `${first}`;
}

function stateOf(maze: Maze, index: number, state?: RunState, stacked?: Set<unknown>): CellState {
  if (maze.walls[index]) return "wall";
  if (index === state?.current) return "current";
  if (state?.queued.has(index) || stacked?.has(index)) return "frontier";
  return state?.visited.has(index) ? "visited" : "open";
}

/** A maze with the cells that the reader's code has looked at, queued and visited. */
export function RunMaze({ lang, maze, state, path, labels, onEdit }: Props): JSX.Element {
  const text = CODE_TEXT[lang];
  const isWhole = Math.max(maze.rows, maze.cols) <= MAX_WHOLE_SIDE;
  const [rows, cols] = [maze.rows, maze.cols].map((size) =>
    isWhole ? size : Math.min(size, WINDOW_SIDE)
  );
  const centre = state?.current === undefined ? maze.start : cellAt(maze, state.current);
  const top = windowStart(centre[0], maze.rows, rows);
  const left = windowStart(centre[1], maze.cols, cols);
  const shift = ([row, column]: Cell): Cell => [row - top, column - left];
  const indexes = Array.from(
    { length: rows * cols },
    (_, at) => (top + Math.floor(at / cols)) * maze.cols + left + at % cols,
  );
  const shown: Maze = isWhole ? maze : {
    rows,
    cols,
    walls: Uint8Array.from(indexes, (index) => maze.walls[index]),
    costs: maze.costs && Uint8Array.from(indexes, (index) => maze.costs![index]),
    start: shift(maze.start),
    goals: maze.goals.map(shift).filter((goal) => isInside({ ...maze, rows, cols }, goal)),
  };
  // A recursive search's waiting cells are the ones in its open calls.
  const stacked = new Set(state?.calls.slice(0, -1).map(({ cell }) => cell));
  const cellStates = indexes.map((index) => stateOf(maze, index, state, stacked));
  // Every queued or visited cell was looked at too, so marking those would only add noise.
  const isOnlyLooked = (index: number, at: number): boolean | undefined =>
    state?.looked.has(index) && ["wall", "open"].includes(cellStates[at]);
  const corners = indexes.map((index, at) =>
    isOnlyLooked(index, at)
      ? `M${at % cols + 0.9} ${Math.floor(at / cols) + 0.1}v.24l-.24-.24z`
      : ""
  );
  const lastLook = state?.step.looked?.at(-1);
  const probe = lastLook === undefined ? undefined : shift(cellAt(maze, lastLook));
  const { states } = MAZE_TEXT[lang];
  return (
    <>
      <MazeBoard
        lang={lang}
        maze={shown}
        states={cellStates}
        labels={labels && indexes.map((index) => labels[index])}
        path={path?.map(shift)}
        probe={probe && isInside(shown, probe) ? probe : undefined}
        axes={isWhole && Math.max(rows, cols) <= WINDOW_SIDE}
        onEdit={isWhole ? onEdit : undefined}
      >
        <path
          class="looked"
          fill="var(--visited)"
          stroke="var(--visited-ink)"
          stroke-width=".03"
          stroke-linejoin="round"
          d={corners.join("")}
        />
      </MazeBoard>
      {!isWhole && <p class="hint">{text.window(span(top, rows), span(left, cols))}</p>}
      <Legend
        states={[["looked", text.looked], ["frontier", text.queued], ["current", states.current], [
          "visited",
          states.visited,
        ]]}
      />
    </>
  );
}
