import type { JSX } from "preact";
import { Explorer, type ExplorerProps } from "../../lib/game/explorer/ui/Explorer.tsx";
import LATER from "../../lib/game/explorer/ui/later.ts";

/** The explorer opened on a traversal, whose first frame already needs all of it. */
export default function TraversalExplorer(props: ExplorerProps): JSX.Element {
  return <Explorer {...props} later={LATER} />;
}
