import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lang } from "../../lib/i18n.ts";
import { isEnd, strokeFrom, withGoalMoved, withStart } from "../../lib/maze/edit.ts";
import {
  type Cell,
  DIRECTIONS,
  indexOf,
  isInside,
  isOpen,
  type Maze,
} from "../../lib/maze/maze.ts";
import { describeCell, MAZE_TEXT } from "./maze_text.ts";
import { MazePicture, type MazePictureProps } from "./MazePicture.tsx";
import { useCellDrag } from "./use_cell_drag.ts";

const ARROW_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

interface Props extends MazePictureProps {
  lang: Lang;
  /** Lets the reader draw walls and drag the ends. */
  onEdit?(maze: Maze): void;
  /** Lets the reader choose a cell. */
  onPick?(cell: Cell): void;
  /** The pointer or the keyboard has reached a cell. */
  onPoint?(cell: Cell): void;
}

/** A maze picture that answers the pointer and the keyboard. */
export function MazeBoard({ lang, onEdit, onPick, onPoint, ...picture }: Props): JSX.Element {
  const { maze, states, labels } = picture;
  const text = MAZE_TEXT[lang];
  const board = useRef<HTMLDivElement>(null);
  const cursor = useSignal<Cell | undefined>(undefined);
  // Set by keys only, so that playback does not read out every change under the cursor.
  const spoken = useSignal("");
  const at = cursor.value && isInside(maze, cursor.value) ? cursor.value : maze.start;

  function cellAt({ clientX, clientY }: { clientX: number; clientY: number }): Cell {
    const floor = board.current!.querySelector(".floor")!.getBoundingClientRect();
    return [
      Math.floor((clientY - floor.top) / floor.height * maze.rows),
      Math.floor((clientX - floor.left) / floor.width * maze.cols),
    ];
  }

  const drag = useCellDrag({
    cellAt,
    grabs: (cell) => onEdit !== undefined && isEnd(maze, cell),
    begin(first): ((cells: Cell[]) => void) | undefined {
      if (!isInside(maze, first)) return;
      cursor.value = first;
      onPick?.(first);
      if (!onEdit) return;
      const stroke = strokeFrom(maze, first);
      let edited = maze;
      return (cells) => onEdit(edited = stroke(edited, cells.filter((c) => isInside(maze, c))));
    },
  });

  function speak(shown: Maze, cell: Cell): void {
    const index = indexOf(shown, cell);
    const state = shown === maze && states?.[index] || (isOpen(shown, cell) ? "open" : "wall");
    spoken.value = `${describeCell(lang, shown, cell, state)} ${labels?.[index] ?? ""}`.trim();
  }

  function edit(edited: Maze): void {
    onEdit!(edited);
    speak(edited, at);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = DIRECTIONS[ARROW_KEYS.indexOf(event.key)];
    const key = event.key.toLowerCase();
    const acts = key === "enter" || key === " ";
    if (direction) {
      const next: Cell = [at[0] + direction[0], at[1] + direction[1]];
      cursor.value = isInside(maze, next) ? next : at;
      speak(maze, cursor.value);
      onPoint?.(cursor.value);
    } else if (acts && onPick) onPick(at);
    else if (acts && onEdit) edit(strokeFrom(maze, at)(maze, [at]));
    else if (key === "s" && onEdit) edit(withStart(maze, at));
    else if (key === "g" && onEdit) edit(withGoalMoved(maze, 0, at));
    else return;
    event.preventDefault();
  }

  const keys = onEdit ? text.editKeys : onPick ? text.pickKeys : "";
  return (
    <div
      ref={board}
      class={onEdit || onPick ? "maze-board active" : "maze-board"}
      style={{
        "--cols": maze.cols + (picture.axes ? 1 : 0),
        "--rows": maze.rows + (picture.axes ? 1 : 0),
      }}
      role="application"
      aria-label={`${text.board(maze.rows, maze.cols)} ${keys}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onMouseMove={onPoint && ((event) => {
        if (isInside(maze, cellAt(event))) onPoint(cellAt(event));
      })}
      {...drag}
    >
      <MazePicture {...picture}>
        {picture.children}
        <rect class="cursor" x={at[1]} y={at[0]} width="1" height="1" rx=".08" />
      </MazePicture>
      <span class="sr-only" aria-live="polite">{spoken.value}</span>
    </div>
  );
}
