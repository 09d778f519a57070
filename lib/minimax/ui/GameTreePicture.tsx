import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { plainKey } from "../../page/ui/plain_events.ts";
import { useKeepInView } from "../../tree/ui/keep_in_view.ts";
import { nodeAfterKey } from "../../tree/ui/tree_keys.ts";
import {
  INNER_WIDTH,
  layoutOf,
  leafWidth,
  LEVEL_HEIGHT,
  type Spot,
  windowText,
} from "../layout.ts";
import type { Looks, NodeLook } from "../looks.ts";
import { MINIMAX_TEXT } from "../text/mod.ts";
import type { TreeNode } from "../tree.ts";
import { formatValue } from "../values.ts";
import { GameEdges, Odds } from "./GameEdges.tsx";
import { PlacedNode } from "./PlacedNode.tsx";

/** The room round the nodes. Each level's turn is written in the left margin. */
const MARGIN = { top: 28, right: 2, bottom: 38, left: 30 };
const BOARD_FOOT = 18;
/** On paper, a wider tree is cropped to this much round the watched node. */
const CLOSE_UP_WIDTH = 640;
/** Wider than this, no screen shows a tree whole. */
const WIDE = 1300;

export interface DrawingProps {
  lang: Lang;
  /** From `listNodes`, or a solution's. */
  nodes: TreeNode[];
  /** By default only the leaves have values. */
  looks?: Looks;
  /** A large tree is opened as far as this node, and a pane keeps it in view. */
  watched?: TreeNode;
  /** The child of `watched` that has just returned, which is shown with it. */
  returned?: TreeNode;
  /** A picture of a node's position, 36 units square. */
  boardOf?(node: TreeNode): JSX.Element;
  closeUp?: boolean;
  /** For a thumbnail: a wide tree shows only its top levels. */
  small?: boolean;
}

interface Props extends DrawingProps {
  /** Unique in the page. */
  id: string;
  selected?: TreeNode;
  /** Nodes answer clicks and the arrow keys. `pressed` tells a click or Enter from an arrow. */
  onSelect?(node: TreeNode, pressed: boolean): void;
}

interface Drawing {
  spots: Spot[];
  width: number;
  height: number;
  svg: JSX.Element;
}

/** What a screen reader says for a node. */
function describe(
  lang: Lang,
  { node, children }: Spot,
  { state, value, window }: NodeLook,
): string {
  const { picture: text, turns } = MINIMAX_TEXT[lang];
  return [
    node.label,
    node.kind === "leaf" ? `${text.leaf} ${formatValue(node.value!)}` : turns[node.kind],
    node.kind !== "leaf" && value,
    window && `α ${window.alpha}, β ${window.beta}`,
    state && text.states[state],
    children.length < node.children.length && text.folded,
  ].filter(Boolean).join(", ");
}

/** Given an `id`, each node is something that can be named and pressed. */
function drawingOf(
  { lang, id, nodes, looks, watched, returned, selected, boardOf, closeUp, small }:
    & DrawingProps
    & Partial<Props>,
): Drawing {
  const { spots, ...size } = layoutOf(nodes, {
    focus: returned ?? watched,
    hasBoards: !!boardOf,
    small,
  });
  const width = MARGIN.left + size.width + MARGIN.right;
  const height = MARGIN.top + size.depth * LEVEL_HEIGHT + MARGIN.bottom +
    (boardOf ? BOARD_FOOT : 0);
  const lookOf = new Map<Spot, NodeLook>();
  const turns: Set<string>[] = [];
  for (const spot of spots) {
    const { node, parent } = spot;
    const look = looks?.(node) ?? {};
    const isCut = look.state === "cut" || (parent && lookOf.get(parent)!.state === "cut");
    lookOf.set(
      spot,
      isCut ? { state: "cut", value: node.kind === "leaf" ? look.value : undefined } : look,
    );
    if (node.kind !== "leaf") {
      (turns[node.depth] ??= new Set()).add(MINIMAX_TEXT[lang].turns[node.kind]);
    }
  }
  const shown = closeUp ? Math.min(width, CLOSE_UP_WIDTH) : width;
  const middle = spots.find(({ node }) => node === watched)?.x ?? size.width / 2;
  const left = Math.max(0, Math.min(MARGIN.left + middle - shown / 2, width - shown)) - MARGIN.left;

  const svg = (
    <svg
      class="game-tree"
      role="none"
      viewBox={`${left} ${-MARGIN.top} ${shown} ${height}`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <g fill="var(--muted)" font-size="10" font-weight="700" aria-hidden="true">
        {turns.map((names, depth) =>
          names.size === 1 && (
            <text key={depth} x={4 - MARGIN.left} y={depth * LEVEL_HEIGHT - 14}>{[...names]}</text>
          )
        )}
      </g>
      <GameEdges spots={spots} looks={lookOf} />
      {spots.map((spot, place) => {
        const { node, x, y, width, children } = spot;
        const look = lookOf.get(spot)!;
        const isLeaf = node.kind === "leaf";
        return (
          <PlacedNode
            // By place, since opening another fold is then an update, which costs less than new nodes.
            key={place}
            {...{ x, y, width }}
            kind={node.kind}
            label={node.label}
            state={look.state}
            value={look.value ?? (isLeaf ? formatValue(node.value!) : undefined)}
            half={isLeaf ? leafWidth(node) / 2 : 0}
            window={look.window && windowText(look.window)}
            board={boardOf?.(node)}
            isFolded={children.length < node.children.length}
            id={id && `${id}-${node.id}`}
            title={id && describe(lang, spot, look)}
            level={node.depth + 1}
            isSelected={selected && node === selected}
          />
        );
      })}
      <Odds spots={spots} />
    </svg>
  );
  return { spots, width, height, svg };
}

/** The tree as a plain SVG, for cards, worksheets and lists. */
export function GameTreeDrawing(props: DrawingProps): JSX.Element {
  return drawingOf(props).svg;
}

/** The tree in a pane that fits it or scrolls, read as a tree by screen readers. */
export function GameTreePicture(props: Props): JSX.Element {
  const { lang, id, nodes, selected, watched = selected, onSelect } = props;
  const text = MINIMAX_TEXT[lang].picture;
  const pane = useRef<HTMLDivElement>(null);
  const { spots, width, height, svg } = drawingOf({ ...props, watched });
  const focus = spots.find(({ node }) => node === watched);
  const child = focus?.children.find(({ node }) => node === props.returned);
  const [xs, spare] = child
    ? [[focus!.x, child.x], 0.7 * INNER_WIDTH]
    : [[focus?.x ?? 0], 1.5 * INNER_WIDTH];
  useKeepInView(
    pane,
    focus && {
      left: (MARGIN.left + Math.min(...xs) - spare) / width,
      right: (MARGIN.left + Math.max(...xs) + spare) / width,
      top: (MARGIN.top + focus.y - LEVEL_HEIGHT / 2) / height,
      bottom: (MARGIN.top + focus.y + LEVEL_HEIGHT + MARGIN.bottom) / height,
    },
  );

  function onKeyDown(event: KeyboardEvent): void {
    const [key, node] = [plainKey(event), selected ?? nodes[0]];
    const pressed = key === "Enter" || key === " ";
    const { parent, children } = node;
    const kin = { node, root: nodes[0], parent, siblings: parent?.children ?? [node], children };
    const target = pressed ? node : nodeAfterKey(key, "down", kin);
    if (!target) return;
    event.preventDefault();
    onSelect!(target, pressed);
  }

  function onClick({ target }: MouseEvent): void {
    const item = (target as Element).closest("[role=treeitem]");
    if (item) onSelect?.(nodes[Number(item.id.slice(id.length + 1))], true);
  }

  return (
    <div
      ref={pane}
      class={width > WIDE ? "picture game-tree-pane wide" : "picture game-tree-pane"}
      style={{ "--tree-width": width, "--tree-height": height }}
      role="tree"
      tabIndex={0}
      aria-label={selected ? text.label : text.name}
      aria-activedescendant={selected && `${id}-${selected.id}`}
      onKeyDown={selected && onKeyDown}
      onClick={onClick}
    >
      {svg}
    </div>
  );
}
