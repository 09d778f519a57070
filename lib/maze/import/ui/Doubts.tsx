import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { IMPORT_TEXT } from "../../../import/text/mod.ts";
import type { Doubt } from "../../read/types.ts";
import { MAZE_IMPORT_TEXT } from "../text/mod.ts";

/** Any more would push the picture off a phone's screen. */
const SHOWN = 2;

interface Props {
  lang: Lang;
  doubts: Doubt[];
  quotes: string[];
  /** Absent when the text is too long to show. */
  onShowLine?(line: number): void;
}

/** The lines that were not understood, each with why it matters. A press selects the line. */
export function Doubts({ lang, doubts, quotes, onShowLine }: Props): JSX.Element {
  const text = MAZE_IMPORT_TEXT[lang];
  const items = doubts.map(({ kind, line }, at) => (
    <li key={line} data-kind={kind}>
      <button type="button" disabled={!onShowLine} onClick={() => onShowLine!(line)}>
        {IMPORT_TEXT[lang].dialog.line(line)}
        <samp>{quotes[at]}</samp>
        <span class="hint">{text.doubts[kind]}</span>
      </button>
    </li>
  ));
  return (
    <>
      <ul class="import-doubts">{items.slice(0, SHOWN)}</ul>
      {items.length > SHOWN && (
        <details>
          <summary>{text.moreDoubts(items.length - SHOWN)}</summary>
          <ul class="import-doubts">{items.slice(SHOWN)}</ul>
        </details>
      )}
    </>
  );
}
