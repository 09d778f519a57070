import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../../figure/ui/Icon.tsx";
import type { Lang } from "../../../i18n.ts";
import { MINIMAX_TEXT } from "../../text/mod.ts";
import type { TreeNode } from "../../tree.ts";
import { NODE_PANEL_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  node: TreeNode;
  onMove(by: -1 | 1): void;
  children?: ComponentChildren;
}

/** Names the selected node, with buttons to the next, since a node may be smaller than a finger. */
export function NodeHeading({ lang, node, onMove, children }: Props): JSX.Element {
  const [text, { turns, picture }] = [NODE_PANEL_TEXT[lang], MINIMAX_TEXT[lang]];
  const button = (action: "previous" | "next", by: -1 | 1, path: string): JSX.Element => (
    <button
      type="button"
      data-action={`${action}-node`}
      aria-label={text[action]}
      title={text[action]}
      onClick={() => onMove(by)}
    >
      <Icon path={path} />
    </button>
  );
  return (
    <div class="row">
      <strong class="node-name" aria-live="polite">
        {text.node(node.label, node.kind === "leaf" ? picture.leaf : turns[node.kind])}
      </strong>
      {children}
      {button("previous", -1, "M15 6l-7 6 7 6")}
      {button("next", 1, "M9 6l7 6-7 6")}
    </div>
  );
}
