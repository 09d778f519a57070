import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LabLayer } from "../../query.ts";
import { moved, place, type Point, type Viewport, WHOLE } from "../../viewport.ts";
import { type Cell, DIRECTIONS, type Maze } from "../../../maze.ts";
import { topCost } from "../../../terrain.ts";
import { MAX_HALVINGS } from "../../paint/painter.ts";
import { momentOf, timelineOf } from "../../paint/timeline.ts";
import type { LabFrame } from "../../sentences.ts";
import { Icon } from "../../../../figure/ui/Icon.tsx";
import { ARROW_KEYS, type BoardActions, useBoard } from "../../../ui/use_board.ts";
import { createBitmap } from "./bitmap.ts";
import { paletteOf } from "./colours.ts";
import { drawScene } from "./draw_scene.ts";
import { centreOf, isInView } from "./scene.ts";
import { Rulers } from "./Rulers.tsx";
import { useGestures } from "./use_gestures.ts";
import { useSurface } from "./use_surface.ts";
import { LAB_TEXT } from "../../text/mod.ts";

/** Below this side, in pixels, cells blur together. */
const FAR = 2;

const ZOOMS = [
  { action: "in", factor: 2, keys: "+=", icon: "M12 6v12M6 12h12" },
  { action: "out", factor: 0.5, keys: "-_", icon: "M6 12h12" },
  { action: "whole", factor: 0, keys: "0", icon: "M4 4h16v16H4zM9 9h6v6H9z" },
] as const;

interface Props extends BoardActions {
  maze: Maze;
  /** Absent until this maze has been searched. */
  frame?: LabFrame;
  show: readonly LabLayer[];
  better?: Int32Array;
  /** Whether to number the rows and columns. */
  rulers?: boolean;
  /** Shared by boards that move together. Unset, the whole maze is in view. */
  viewport: Signal<Viewport | undefined>;
}

/** A board for a maze too large for SVG, which zooms and pans. */
export default function CanvasBoard(props: Props): JSX.Element {
  const { lang, frame, maze, show, better, viewport } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, theme } = useSurface(canvas);
  const screen = { width, height, rows: maze.rows, cols: maze.cols };
  const keyed = useSignal(false);
  const view = (): Viewport => viewport.value ?? WHOLE;
  const inView = (cell: Cell): boolean => isInView(screen, centreOf(place(view(), screen), cell));
  const middle: Point = [width / 2, height / 2];

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = canvas.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
  function cellUnder([x, y]: Point): Cell {
    const { left, top, side } = place(view(), screen);
    return [Math.floor((y - top) / side), Math.floor((x - left) / side)];
  }
  function move(factor: number, from: Point, to?: Point): boolean {
    const before = view();
    viewport.value = moved(before, screen, factor, from, to);
    return viewport.value.zoom !== before.zoom;
  }

  const board = useBoard(maze, (event) => cellUnder(pointOf(event)), { ...props, holdsPage: true });
  const gestures = useGestures({ pointOf, move, pans: !props.onEdit });

  const onKeyDown: JSX.KeyboardEventHandler<HTMLDivElement> = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const zoom = ZOOMS.find(({ keys }) => keys.includes(event.key));
    const direction = DIRECTIONS[ARROW_KEYS.indexOf(event.key)];
    keyed.value = true;
    if (zoom) {
      move(
        zoom.factor,
        inView(board.cursor) ? centreOf(place(view(), screen), board.cursor) : middle,
      );
    } else if (direction && event.shiftKey) {
      const stride = (axis: number, cells: number): number => {
        const step = direction[axis] * Math.ceil(height / 4 / place(view(), screen).side);
        return Math.max(0, Math.min(cells - 1, board.cursor[axis] + step));
      };
      const cell: Cell = [stride(0, maze.rows), stride(1, maze.cols)];
      board.moveTo(cell);
      move(1, centreOf(place(view(), screen), cell), middle);
    } else return board.attributes.onKeyDown!(event);
    event.preventDefault();
  };

  // The view follows the keyboard's cursor.
  useLayoutEffect(() => {
    if (keyed.value && !inView(board.cursor)) {
      move(1, centreOf(place(view(), screen), board.cursor), middle);
    }
  }, [board.cursor]);

  const placement = place(view(), screen);
  const far = placement.side < FAR;
  const shrink = Math.round(-Math.log2(placement.side * devicePixelRatio) + 0.25);
  const halvings = Math.max(0, Math.min(shrink, MAX_HALVINGS));
  const bitmap = useMemo(() => theme && createBitmap(maze, halvings), [
    maze.rows,
    maze.cols,
    theme,
    halvings,
  ]);
  const top = useMemo(() => topCost(maze.costs), [maze.costs]);
  const palette = useMemo(() => theme && paletteOf(theme, { far, top }), [theme, far, top]);
  const replay = frame?.replay;
  const timeline = useMemo(() => replay && (replay.timeline ?? timelineOf(replay)), [replay]);
  const searched = useRef(maze);
  if (frame) searched.current = maze;
  const cursor = keyed.value ? board.cursor : undefined;
  useLayoutEffect(() => {
    if (!theme || !bitmap || !palette) return;
    const element = canvas.current!;
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (element.width !== across) element.width = across;
    if (element.height !== down) element.height = down;
    const pen = element.getContext("2d")!;
    pen.setTransform(across / width, 0, 0, down / height, 0, 0);
    const moment = frame && momentOf(timeline!, frame, show.includes("path"));
    const subject = { maze, frame, moment, palette, searched: searched.current };
    drawScene({ ...screen, ...placement, ...subject, pen, theme, bitmap, better, show }, cursor);
  }, [bitmap, palette, timeline, frame?.taken, maze, show, cursor, width, height, view()]);

  return (
    <div class={props.rulers ? "lab-canvas ruled" : "lab-canvas"}>
      <div
        class={props.onEdit || props.onPick ? "surface active" : "surface"}
        data-zoom={view().zoom}
        data-edits={!!props.onEdit || undefined}
        {...board.attributes}
        {...gestures}
        aria-label={`${board.attributes["aria-label"]} ${LAB_TEXT[lang].canvasBoard.keys}`}
        onKeyDown={onKeyDown}
        onBlur={() => keyed.value = false}
      >
        <canvas ref={canvas} aria-hidden="true" />
        {props.rulers && <Rulers {...screen} {...placement} />}
        <span class="sr-only" aria-live="polite">{board.spoken}</span>
      </div>
      <div class="zoom">
        {ZOOMS.map(({ action, factor, icon }) => (
          <button
            key={action}
            type="button"
            class="quiet"
            data-action={`zoom-${action}`}
            aria-label={LAB_TEXT[lang].canvasBoard.zoom[action]}
            title={LAB_TEXT[lang].canvasBoard.zoom[action]}
            onClick={() => move(factor, middle)}
          >
            <Icon path={icon} />
          </button>
        ))}
      </div>
    </div>
  );
}
