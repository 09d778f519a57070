import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LEAF_HEIGHT, type PlacedNode } from "../layout.ts";
import { follow, plainKey } from "../../page/ui/plain_events.ts";
import { type Region, useKeepInView } from "./keep_in_view.ts";
import { nodeAfterKey } from "./tree_keys.ts";
import { TreeEdges } from "./TreeEdges.tsx";
import { NODE_HEIGHT, type NodeLook, TreeNode, UNIT } from "./TreeNode.tsx";

const MARGIN = 8;
const ROW = LEAF_HEIGHT * UNIT;
/** SVG units in one `em`, so that the picture grows with the reader's text size. */
const UNITS_PER_EM = 16;
const CLOSE_UP_HEIGHT = 7 * ROW;

export interface TreePictureProps<Node> {
  /** Unique in the page, and the same on the server as in the browser. */
  id: string;
  label: string;
  /** From `layoutTree`. */
  layout: readonly PlacedNode<Node>[];
  look(node: Node, placed: PlacedNode<Node>): NodeLook;
  /** With `onSelect`, nodes answer clicks and the arrow keys. */
  selected?: Node;
  onSelect?(node: Node): void;
  /** The node to keep scrolled into view; by default the selected one. */
  watched?: Node;
  /** In SVG units, of which a board is 36. */
  nodeWidth?: number;
  columnGap?: number;
  /** Room to the right of the last column, for stubs and notes. */
  noteWidth?: number;
  /** Draws only the rows around the watched node, for paper, which cannot scroll. */
  closeUp?: boolean;
}

/** Any tree, drawn left to right in a pane that scrolls, and read as a tree by screen readers. */
export function TreePicture<Node>(props: TreePictureProps<Node>): JSX.Element {
  const { id, layout, selected, onSelect, watched = selected } = props;
  const { nodeWidth = NODE_HEIGHT, columnGap = 2 * UNIT, noteWidth = UNIT } = props;
  const pane = useRef<HTMLDivElement>(null);
  const pitch = nodeWidth + columnGap;
  const x = (index: number): number => MARGIN + layout[index].column * pitch;
  const y = (index: number): number => MARGIN + layout[index].top * UNIT;
  const indexOf = (node?: Node): number => layout.findIndex((placed) => placed.node === node);
  const lastColumn = layout.reduce((last, { column }) => Math.max(last, column), 0);
  const width = lastColumn * pitch + nodeWidth + noteWidth + 2 * MARGIN;
  const height = layout[0].height * UNIT + MARGIN;
  const looks = layout.map((placed) => props.look(placed.node, placed));
  const children = layout.map((): number[] => []);
  layout.forEach(({ parent }, index) => children[parent]?.push(index));
  const active = indexOf(selected);

  /** The node and a row for each child, with a little of what surrounds them. */
  const regionOf = (index: number): Region => ({
    left: (x(index) - Math.min(columnGap, 2 * UNIT) - MARGIN) / width,
    right: (x(index) + pitch + nodeWidth + noteWidth + MARGIN) / width,
    top: (y(index) - ROW / 2) / height,
    bottom: (y(index) + (Math.max(children[index].length, 1) + 0.5) * ROW) / height,
  });
  useKeepInView(pane, indexOf(watched) < 0 ? undefined : regionOf(indexOf(watched)));

  const shown = props.closeUp ? Math.min(height, CLOSE_UP_HEIGHT) : height;
  const top = Math.max(0, Math.min(y(Math.max(indexOf(watched), 0)) - 2 * ROW, height - shown));

  function select(index: number): void {
    pane.current!.focus({ preventScroll: true });
    if (index !== active) onSelect!(layout[index].node);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const node = Math.max(active, 0);
    const parent = Math.max(layout[node].parent, 0);
    const siblings = node > 0 ? children[parent] : [node];
    const kin = { node, root: 0, parent, siblings, children: children[node] };
    const target = nodeAfterKey(plainKey(event), "right", kin);
    if (target === undefined) return;
    event.preventDefault();
    select(target);
  }

  return (
    <div
      ref={pane}
      class="tree-picture"
      role="tree"
      tabIndex={0}
      aria-label={props.label}
      aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
      onKeyDown={onSelect && onKeyDown}
    >
      <svg role="none" viewBox={`0 ${top} ${width} ${shown}`} width={`${width / UNITS_PER_EM}em`}>
        <TreeEdges
          nodes={layout.map(({ parent }, index) => ({
            parent,
            x: x(index),
            y: y(index),
            state: looks[index].state,
          }))}
          nodeWidth={nodeWidth}
          columnGap={columnGap}
        />
        {layout.map(({ parent, column }, index) => {
          const look = looks[index];
          const siblings = children[parent] ?? [index];
          const drawn = children[index].length;
          return (
            <a
              key={index}
              id={`${id}-${index}`}
              class="tree-node"
              href={look.href}
              tabindex={look.href ? -1 : undefined}
              data-state={look.state ?? "open"}
              role="treeitem"
              aria-level={column + 1}
              aria-posinset={siblings.indexOf(index) + 1}
              aria-setsize={siblings.length}
              aria-expanded={drawn > 0 || (look.childCount ? false : undefined)}
              aria-selected={onSelect && index === active}
              onClick={onSelect && follow(() => select(index))}
            >
              <title>{look.label}</title>
              <TreeNode
                x={x(index)}
                y={y(index)}
                {...look}
                width={nodeWidth}
                drawnChildren={drawn}
              />
            </a>
          );
        })}
      </svg>
    </div>
  );
}
