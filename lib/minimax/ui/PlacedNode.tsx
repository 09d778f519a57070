import { pure } from "../../figure/ui/pure.ts";
import { GameNode, type GameNodeProps } from "./GameNode.tsx";

interface Props extends GameNodeProps {
  x: number;
  y: number;
  /** The room that it has to itself on its level. */
  width: number;
  /** Some of its children are not drawn. */
  isFolded: boolean;
  /** With these it is an item of a tree, for screen readers and the pointer. */
  id?: string;
  title?: string;
  level: number;
  isSelected?: boolean;
}

/** A node in its place in the picture. */
export const PlacedNode = pure((props: Props) => {
  const { x, y, width, isFolded, id, title, level, isSelected, ...node } = props;
  const item = id && {
    id,
    "role": "treeitem" as const,
    "aria-level": level,
    "aria-selected": isSelected,
    "data-node": node.label,
    "data-state": node.state,
  };
  return (
    <g transform={`translate(${x} ${y})`} {...item}>
      {id && <title>{title}</title>}
      {id && (
        <rect class="room" fill="none" x={-width / 2} y={-26} width={width} height={62} rx={8} />
      )}
      {isFolded && (
        <path
          d="M0 17l-14 36M0 17v36M0 17l14 36"
          stroke="var(--line-strong)"
          stroke-dasharray="1 4"
        />
      )}
      <GameNode {...node} />
    </g>
  );
});
