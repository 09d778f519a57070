import type { JSX } from "preact";
import { plainKey } from "../../../page/ui/plain_events.ts";
import { nodeAfterKey } from "../../../tree/ui/tree_keys.ts";
import { type NodeLook, UNIT } from "../../../tree/ui/TreeNode.tsx";
import { TreePicture } from "../../../tree/ui/TreePicture.tsx";
import { tellingMoves } from "../../node.ts";
import { afterPerfectMove } from "../../perfect_play.ts";
import { childrenOf, lastMove, type Moves, parentOf } from "../../rules.ts";
import { deepestDepth, subtreeSize } from "../../table.ts";
import { BEST_PLAY_TEXT } from "../../best_play/text/mod.ts";
import { boardLook } from "../../ui/board_look.tsx";
import { BOARD_SIZE } from "../../ui/BoardMarks.tsx";
import { layoutOfLines, layoutOfView } from "../drawn_tree.ts";
import type { Moment } from "../traversal/moment.ts";
import { EXPLORER_TEXT } from "../text/mod.ts";
import type { Explorer } from "./use_explorer.ts";

/** In SVG units. The gap between columns gives the drawing about the shape of a laptop's pane. */
const PANE = { width: 760, height: 440 };
const GAPS = { least: 20, most: 150 };
const NOTE_WIDTH = 96;
const MARGINS = 16;

interface Props {
  explorer: Explorer;
  moment?: Moment;
  /** For a sheet of steps. */
  closeUp?: boolean;
}

/** The keys that lead out of the subtree. The picture itself answers the one that leads in. */
function movesAfterKey(moves: Moves, key: string): Moves | undefined {
  if (key === "ArrowRight") return undefined;
  const parent = parentOf(moves);
  const siblings = moves ? childrenOf(parent) : [moves];
  return nodeAfterKey(key, "right", { node: moves, root: "", parent, siblings, children: [] });
}

/** The tree from the position on: best play after each move, or the part that a traversal is in. */
export function Neighbourhood({ explorer, moment, closeUp }: Props): JSX.Element {
  const { lang, view, view: { moves, first }, hrefOf, go } = explorer;
  const showsLines = !moment && !view.plies;
  const layout = showsLines ? layoutOfLines(moves) : layoutOfView(view, moment);
  // During a traversal the columns and the scale hold still, however deep the current node is.
  const unfolds = moment && layoutOfView(view).length < subtreeSize(moves);
  const columns = unfolds
    ? deepestDepth(moves) - moves.length
    : Math.max(...layout.map((at) => at.column));
  const height = unfolds ? PANE.height : layout[0].height * UNIT + MARGINS;
  const room = PANE.width * Math.min(1, Math.max(0.6, height / PANE.height));
  const ideal = Math.floor((room - NOTE_WIDTH - BOARD_SIZE) / columns) - BOARD_SIZE;
  const columnGap = closeUp ? GAPS.least : Math.min(GAPS.most, Math.max(GAPS.least, ideal));
  const width = columns * (BOARD_SIZE + columnGap) + BOARD_SIZE + NOTE_WIDTH + MARGINS;
  const best = showsLines ? tellingMoves(moves) : [];
  const isBestLine = (node: Moves): boolean =>
    parentOf(node) === moves
      ? best.includes(lastMove(node)!)
      : node.length > moves.length && node === afterPerfectMove(parentOf(node)) &&
        isBestLine(parentOf(node));

  function look(node: Moves): NodeLook {
    const { state, badge } = moment?.lookOf(node) ??
      { state: node !== moves && isBestLine(node) ? "path" : "open" };
    const usual = boardLook(lang, node, state, badge, first);
    // A size beside a height or a value would be read as part of it.
    const size = badge ? undefined : BEST_PLAY_TEXT[lang].value.nodes(subtreeSize(node));
    const childCount = showsLines ? 0 : usual.childCount;
    return { ...usual, childCount, note: usual.note ?? size, href: hrefOf(node) };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = movesAfterKey(moves, plainKey(event));
    if (target === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    go(target);
  }

  return (
    <div
      class="explorer-tree"
      style={{ "--tree-width": width, "--tree-height": height }}
      data-fits={!unfolds || undefined}
      onKeyDownCapture={onKeyDown}
    >
      <TreePicture
        id="node"
        label={EXPLORER_TEXT[lang].neighbourhood.label}
        layout={layout}
        look={look}
        selected={moves}
        watched={moment?.current}
        onSelect={go}
        columnGap={columnGap}
        noteWidth={NOTE_WIDTH}
        closeUp={closeUp}
      />
    </div>
  );
}
