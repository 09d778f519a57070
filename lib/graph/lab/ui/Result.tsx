import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ResultAttributes } from "../../../lab/stand_in/stand_in.ts";
import type { Replay } from "../../../search/frame.ts";
import type { SearchRecord } from "../../../search/record.ts";
import { exactCost } from "../../graph.ts";
import { describeBetter, describeResult } from "../summary.ts";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";
import type { Lab } from "./use_lab.ts";

export const resultAttributes = ({ steps, cost }: SearchRecord): ResultAttributes => ({
  "data-testid": "graph-result",
  "data-steps": steps ?? "unreachable",
  "data-cost": cost === null ? "unreachable" : exactCost(cost),
});

/** The answer. It is always in the page, but is shown only once the search has ended. */
export function Result(
  { lab: { lang, graph, view }, replay, shown }: { lab: Lab; replay: Replay; shown: boolean },
): JSX.Element {
  const text = GRAPH_LAB_TEXT[lang];
  const result = useMemo(() => describeResult(lang, graph, replay), [replay]);
  const better = useMemo(() => shown && describeBetter(lang, graph, replay), [replay, shown]);
  return (
    <div
      class="graph-result"
      {...resultAttributes(replay)}
      hidden={!shown}
      // Elsewhere the player's last sentence says it.
      role={view.mode === "edit" ? "status" : undefined}
    >
      <strong>{result}</strong>
      {better && <p>{replay.cost !== null && text.result.notCheapest} {better}</p>}
    </div>
  );
}
