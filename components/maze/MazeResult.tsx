import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import type { SearchRecord } from "../../lib/maze/search.ts";
import { MAZE_TEXT } from "./maze_text.ts";

/** How the whole search ends, whichever step is showing. */
export function MazeResult({ lang, record }: { lang: Lang; record: SearchRecord }): JSX.Element {
  const text = MAZE_TEXT[lang];
  const { steps, algorithm } = record;
  return (
    <p class="maze-result" data-testid="maze-result" data-steps={steps ?? "unreachable"}>
      {steps === null ? <b>{text.unreachable}</b> : (
        <>
          {text.found[algorithm]} <b>{text.moves(steps)}</b>
        </>
      )}
    </p>
  );
}
