/** The parts of the explorer that a position with no traversal does not need for its first frame. */
import { PlayerControls } from "../../../figure/ui/PlayerControls.tsx";
import { explainGameError } from "../../explain_error.ts";
import { openTreeLink } from "../../open_link.ts";
import { listsOf } from "../traversal/lists.ts";
import { momentAt, stepCount } from "../traversal/moment.ts";
import { TraversalPanel } from "../traversal/ui/TraversalPanel.tsx";

const LATER = {
  explainGameError,
  listsOf,
  momentAt,
  openTreeLink,
  PlayerControls,
  stepCount,
  TraversalPanel,
};

export type Later = typeof LATER;
export default LATER;
