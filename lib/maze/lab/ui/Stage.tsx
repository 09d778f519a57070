import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import type { LabLayer } from "../query.ts";
import { BRUSHES, STROKES, type Tool } from "../tools.ts";
import type { Viewport } from "../viewport.ts";
import { MAX_SERVER_CELLS } from "../../link/mod.ts";
import { type Cell, isInside, type Maze, sameCell } from "../../maze.ts";
import type { LabFrame } from "../sentences.ts";
import { Icon } from "../../../figure/ui/Icon.tsx";
import { UndoButtons } from "../../../lab/ui/UndoButtons.tsx";
import { currentEntry } from "../../../search/frame.ts";
import { cellOfEntry } from "../../replay.ts";
import { betterCells, labPicture } from "./lab_picture.ts";
import type { Drafts } from "./use_drafts.ts";
import type { Player } from "../../../figure/ui/use_player.ts";
import { describeCell } from "../../describe_cell.ts";
import { MazeBoard } from "../../ui/MazeBoard.tsx";
import type { BoardActions } from "../../ui/use_board.ts";
import { needsCanvas, showsTree } from "./sizes.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import type { Later } from "./later.ts";
import { usePrediction } from "../../../lab/ui/use_prediction.ts";
import { LAB_TEXT } from "../text/mod.ts";

/** So many cells across a phone are each about as wide as a finger. */
const CELLS_ZOOMED_IN = 6.5;
const ZOOM_ICON = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5M10.5 8v5";

interface Props {
  lang: Lang;
  /** One search, or two in a race. */
  frames: LabFrame[];
  /** The frames are of an earlier maze or search, so nothing is told from them. */
  outdated: boolean;
  /** Their maze is the one to draw on. A large one may be a moment ahead of the frames. */
  drafts: Drafts;
  later?: Later;
  show: LabLayer[];
  tool: Tool;
  /** Whether the reader has begun to draw, after which a finger on the maze never scrolls. */
  drawing: boolean;
  player: Player;
  onFail(): void;
}

/** The maze, or the race, with a line about the tool or the cell pointed at. */
export function Stage(props: Props): JSX.Element {
  const { lang, frames, drafts, show, tool, outdated, later } = props;
  const text = LAB_TEXT[lang];
  const { maze } = drafts.draft!;
  const large = needsCanvas(maze);
  const viewport = useSignal<Viewport | undefined>(undefined);
  // Only the canvas zooms, so it takes over from the SVG while a small maze is enlarged.
  const onCanvas = large || frames.length === 1 && (viewport.value?.zoom ?? 1) > 1;
  const CanvasBoard = useLazy(onCanvas, () => import("./canvas/CanvasBoard.tsx"), props.onFail);
  const brush = useSignal(5);
  useLayoutEffect(() => viewport.value = undefined, [maze.rows, maze.cols]);
  const pointer = useSignal<[lane: number, cell: Cell] | undefined>(undefined);
  const [lane, cell] = pointer.value ?? [];
  const pointed = cell && frames[lane!] && isInside(maze, cell) ? cell : undefined;
  const [verdict, pick] = usePrediction(
    lang,
    frames[0],
    props.player,
    text.hints.predict,
    (cell: Cell) => later!.explainPick(lang, frames[0], cell),
  );
  const stroke = STROKES[tool];
  const strokeFrom = stroke && ((origin: Maze, first: Cell) => stroke(origin, first, brush.value));
  const longest = Math.max(maze.rows, maze.cols);

  function zoomIn(): void {
    const entry = outdated ? -1 : currentEntry(frames[0]);
    const [row, column] = entry < 0 ? maze.start : cellOfEntry(frames[0].replay, entry);
    const zoom = Math.max(1.5, longest / CELLS_ZOOMED_IN);
    viewport.value = { zoom, x: (column + 0.5) / maze.cols, y: (row + 0.5) / maze.rows };
  }

  function storyOf(frame: LabFrame, cell: Cell): string {
    const described = describeCell(lang, maze, cell);
    if (outdated || !later) return described;
    return `${described}${maze.costs ? " ·" : ""} ${later.cellStory(lang, frame, cell)}`;
  }

  function board(frame: LabFrame): JSX.Element {
    const place = frames.indexOf(frame);
    const actions: BoardActions = {
      lang,
      strokeFrom,
      holdsPage: props.drawing,
      keys: tool === "look" || tool === "predict"
        ? undefined
        : `${text.keys[tool]} ${text.keys.ends}`,
      onEdit: strokeFrom && drafts.edit,
      onPick: tool === "predict" && later && !outdated ? pick : undefined,
      onPoint(next): void {
        if (!pointed || lane !== place || !sameCell(pointed, next)) pointer.value = [place, next];
      },
      describe: (at) => storyOf(frame, at),
    };
    if (onCanvas && CanvasBoard) {
      const search = !outdated && { frame, better: betterCells(frame, show) };
      const scene = { ...search, maze, show, viewport };
      return <CanvasBoard {...actions} {...scene} rulers={frames.length === 1} />;
    }
    if (maze.walls.length * frames.length > MAX_SERVER_CELLS) return <div class="lab-canvas" />;
    // Until the canvas has loaded, or with no script, SVG stands in for it.
    const layers = large ? show.filter((layer) => layer === "path") : show;
    const picture = outdated ? { maze } : labPicture(frame, layers);
    const axes = frames.length === 1 && (longest <= 21 || tool === "predict");
    return (
      <div class="lab-board" data-fine={longest > 21 || undefined} style={{ "--span": longest }}>
        <MazeBoard
          {...actions}
          {...picture}
          axes={axes}
          costNumbers={longest * frames.length <= 41}
        />
      </div>
    );
  }

  const hint = onCanvas && tool === "look" ? text.pan : text.hints[tool];
  const story = pointed && storyOf(frames[lane!], pointed);
  const withTree = !outdated && showsTree(frames.map(({ replay }) => replay), show);
  const leave = (): void => pointer.value = undefined;
  return (
    <div class="lab-stage" data-drawing={props.drawing && !!strokeFrom || undefined}>
      <div class="boards" onMouseLeave={leave} onFocusOut={leave}>
        {later && frames.length > 1
          ? <later.MazeRace lang={lang} frames={frames} board={board} />
          : board(frames[0])}
        {later && withTree && <later.SearchTree lang={lang} frame={frames[0]} pointed={pointed} />}
      </div>
      <div class="lab-bar" data-tool={tool}>
        {tool === "costs" && (
          <select
            name="brush"
            aria-label={text.brush}
            title={text.brush}
            value={brush.value}
            onChange={({ currentTarget }) => brush.value = +currentTarget.value}
          >
            {BRUSHES.map((cost) => <option key={cost} value={cost}>{cost}</option>)}
          </select>
        )}
        <p class="lab-note" data-kind={tool === "predict" ? verdict.kind : undefined}>
          {tool !== "predict" && (story ?? hint)}
          <span aria-live="polite">{tool === "predict" && verdict.text}</span>
        </p>
        {!onCanvas && frames.length === 1 && longest > CELLS_ZOOMED_IN && (
          <button
            type="button"
            class="quiet"
            data-action="zoom-in"
            aria-label={text.canvasBoard.zoom.in}
            title={text.canvasBoard.zoom.in}
            onClick={zoomIn}
          >
            <Icon path={ZOOM_ICON} />
          </button>
        )}
        <UndoButtons lang={lang} edits={drafts} />
      </div>
    </div>
  );
}
