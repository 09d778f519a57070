import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { opensLists, type TreeView } from "../../tree_path.ts";
import type { Later } from "./later.ts";
import { NodeLists } from "./NodeLists.tsx";
import { TreeFigure } from "./TreeFigure.tsx";
import { useExplorer } from "./use_explorer.ts";

export interface ExplorerProps {
  lang: Lang;
  view: TreeView;
  /** A frame has room for one figure: the node lists if the link opens them, or else the tree. */
  embedded?: boolean;
}

/** The game-tree explorer. Unless `later` is given, it is fetched once the first frame is live. */
export function Explorer(props: ExplorerProps & { later?: Later }): JSX.Element {
  const { lang, view, embedded } = props;
  const incomplete = useSignal(false);
  const fetched = useLazy(!props.later, () => import("./later.ts"), () => incomplete.value = true);
  const { explorer, player, fault } = useExplorer(lang, view, props.later ?? fetched);
  const lists = useMemo(() => <NodeLists explorer={explorer} />, [explorer]);
  const listsOnly = embedded && opensLists(explorer.view);
  return (
    <>
      {fault && <p class="feedback" data-kind="wrong" role="alert">{fault}</p>}
      {!listsOnly && <TreeFigure {...{ explorer, player }} incomplete={incomplete.value} />}
      {(listsOnly || !embedded) && lists}
    </>
  );
}
