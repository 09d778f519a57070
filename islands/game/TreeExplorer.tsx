import type { JSX } from "preact";
import { Explorer, type ExplorerProps } from "../../lib/game/explorer/ui/Explorer.tsx";

/** The game-tree explorer, opened on `view`. From then on the page's address follows it. */
export default function TreeExplorer(props: ExplorerProps): JSX.Element {
  return <Explorer {...props} />;
}
