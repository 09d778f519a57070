import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { MINIMAX_TEXT } from "../text/mod.ts";
import type { TreeNode } from "../tree.ts";
import { turnShape } from "./GameNode.tsx";

const STATES = ["current", "frontier", "visited", "path"] as const;

interface Props {
  lang: Lang;
  nodes: TreeNode[];
  /** Whether the picture shows a search's states, and its cuts. */
  states?: boolean;
  cuts?: boolean;
}

/** The key to a game tree's shapes and colours. */
export function TreeLegend({ lang, nodes, states, cuts }: Props): JSX.Element {
  const { turns, picture } = MINIMAX_TEXT[lang];
  const item = (name: string, path: string, stroke: string): JSX.Element => (
    <li key={name}>
      <svg viewBox="-28 -20 56 40" aria-hidden="true">
        <path d={path} fill="none" stroke={`var(--${stroke})`} stroke-width="4" />
      </svg>
      {name}
    </li>
  );
  return (
    <ul class="legend game-tree-legend">
      {(["max", "min", "chance"] as const).map((turn) =>
        nodes.some(({ kind }) => kind === turn) && item(turns[turn], turnShape(turn), "muted")
      )}
      {states &&
        STATES.map((state) => <li key={state} class={`term ${state}`}>{picture.states[state]}</li>)}
      {cuts && item(picture.states.cut, "M-14 14L2-16M0 16L16-14", "bad")}
    </ul>
  );
}
