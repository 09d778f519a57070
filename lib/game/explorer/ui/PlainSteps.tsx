import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { WALKS } from "../../order.ts";
import { treePath, type TreeView } from "../../tree_path.ts";
import { stepCount } from "../traversal/moment.ts";
import { EXPLORER_PAGE_TEXT } from "../page/text/mod.ts";
import { EXPLORER_TEXT } from "../text/mod.ts";

/** The traversals as plain links, for a browser that cannot run the player. */
export function PlainSteps({ lang, view }: { lang: Lang; view: TreeView }): JSX.Element {
  const [{ walks }, { plainSteps: text }] = [EXPLORER_TEXT[lang], EXPLORER_PAGE_TEXT[lang]];
  const { order, step = 0 } = view;
  const last = order ? stepCount(view.moves, order) - 1 : 0;
  const link = (name: string, changes: Partial<TreeView>): JSX.Element => (
    <a key={name} class="button" href={treePath(lang, { ...view, ...changes })}>{name}</a>
  );
  return (
    <noscript>
      <p class="row plain-steps">
        {WALKS.map((order) => link(walks[order], { order, step: 0 }))}
        {step > 0 && link(text.back, { step: step - 1 })}
        {step < last && link(text.forward, { step: step + 1 })}
        {step < last && link(text.last, { step: last })}
      </p>
    </noscript>
  );
}
