import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import type { SearchRecord } from "../../lib/maze/search.ts";
import { MAZE_TEXT } from "./maze_text.ts";

interface Props {
  lang: Lang;
  record: SearchRecord;
  /** Names the search, where there are two. */
  label?: string;
  /** The second of two: a figure has only one `maze-result`. */
  rival?: boolean;
}

/** How the whole search ends, whichever step is showing. */
export function MazeResult({ lang, record, label, rival }: Props): JSX.Element {
  const text = MAZE_TEXT[lang];
  const { steps, algorithm } = record;
  return (
    <p
      class="maze-result"
      data-testid={rival ? undefined : "maze-result"}
      data-steps={steps ?? "unreachable"}
    >
      {label ?? (steps !== null && text.found[algorithm])}{" "}
      <b>{steps === null ? text.unreachable : text.moves(steps)}</b>
    </p>
  );
}
