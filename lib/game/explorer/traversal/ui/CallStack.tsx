import type { JSX } from "preact";
import type { Lang } from "../../../../i18n.ts";
import { GAME_TEXT } from "../../../text/mod.ts";
import type { Moment } from "../moment.ts";
import { TRAVERSAL_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  calls: NonNullable<Moment["calls"]>;
}

/** The state of a depth-first traversal: each open call, and what it holds. */
export function CallStack({ lang, calls }: Props): JSX.Element {
  const text = TRAVERSAL_TEXT[lang].callStack;
  return (
    <div class="call-stack">
      <p class="label">
        {text.title} <b>{calls.length}</b> <span class="hint">{text.hint}</span>
      </p>
      <ol>
        {calls.map(({ node, note }, index) => (
          <li key={index} class={`chip ${index === calls.length - 1 ? "current" : "frontier"}`}>
            <span>{node || GAME_TEXT[lang].emptyBoard}</span>
            <small>{note}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
