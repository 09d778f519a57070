import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { type ClassSet, keyPath, sheetsPath } from "../class_set.ts";
import { SET_TEXT } from "../text/mod.ts";

/** For a browser that cannot draw a class's sheets, a link to each one or to its answers. */
export function SheetLinks(
  { lang, set, answers }: { lang: Lang; set: ClassSet; answers: boolean },
): JSX.Element {
  const path = answers ? keyPath(lang, set) : sheetsPath(lang, set);
  return (
    <noscript>
      <p class="hint">{SET_TEXT[lang].sheet.oneAtATime}</p>
      <p class="row">
        {Array.from(
          { length: set.students },
          (_, at) => <a key={at} class="button" href={`${path}&sheet=${at + 1}`}>{at + 1}</a>,
        )}
      </p>
    </noscript>
  );
}
