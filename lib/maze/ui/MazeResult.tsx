import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import type { ResultAttributes } from "../../lab/stand_in/stand_in.ts";
import { formatCost } from "../../search/format.ts";
import { riskOf } from "../cheapest.ts";
import { isWeighted, type SearchRecord } from "../record.ts";
import { MAZE_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  record: SearchRecord;
  /** Names the search, where there are two. */
  label?: string;
  /** The second of two: a figure has only one `maze-result`. */
  rival?: boolean;
  /** Keeps the answer from the reader, who has yet to see the search find it. */
  pending?: boolean;
  /** The record is of an earlier maze, so there is no answer yet. */
  outdated?: boolean;
}

export const resultAttributes = ({ steps, cost }: SearchRecord): ResultAttributes => ({
  "data-testid": "maze-result",
  "data-steps": steps ?? "unreachable",
  "data-cost": cost ?? "unreachable",
});

/** How the whole search ends, whichever step is showing. */
export function MazeResult({ lang, record, label, rival, outdated, ...props }: Props): JSX.Element {
  const pending = props.pending || outdated;
  const text = MAZE_TEXT[lang];
  const { steps, cost } = record;
  const weighted = isWeighted(record);
  const moves = steps === null ? text.unreachable : text.moves(steps);
  const priced = weighted && cost !== null;
  const kind = riskOf(record) ? "any" : weighted ? "cheapest" : "shortest";
  return (
    <p
      class="maze-result"
      {...!outdated && resultAttributes(record)}
      {...rival && { "data-testid": undefined }}
      data-pending={pending || undefined}
    >
      {label ?? ((pending || steps !== null) && text.found[kind])}{" "}
      <b>{pending ? "?" : priced ? text.cost(formatCost(lang, cost)) : moves}</b>
      {priced && !pending && <span>{` · ${moves}`}</span>}
    </p>
  );
}
