import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Lang } from "../../lib/i18n.ts";
import { currentUrl, setParam } from "../../lib/page/ui/address.ts";
import { finderOf, type Passage } from "../../lib/site/find/finder.ts";
import { FIND_TEXT } from "../../lib/site/find/text/mod.ts";

/** Searches as the reader types. The page carries every passage, so it works offline. */
export default function SiteSearch(
  { lang, passages }: { lang: Lang; passages: Passage[] },
): JSX.Element {
  const text = FIND_TEXT[lang];
  const field = useRef<HTMLInputElement>(null);
  const query = useSignal("");
  const find = useSignal<ReturnType<typeof finderOf> | undefined>(undefined);
  function search(typed: string): void {
    query.value = typed;
    setParam("q", typed || undefined);
  }
  useEffect(() => {
    // What was typed before the script arrived wins over the address.
    search(field.current!.value ||= currentUrl().searchParams.get("q") ?? "");
    find.value = finderOf(passages);
  }, []);
  const hits = useMemo(() => find.value?.(query.value) ?? [], [find.value, query.value]);
  return (
    <div class="site-search">
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          field.current!.blur();
        }}
      >
        <input
          ref={field}
          type="search"
          name="q"
          aria-label={text.label}
          autofocus
          autocapitalize="off"
          onInput={({ currentTarget }) => search(currentTarget.value)}
        />
      </form>
      <p role="status">
        {hits.length > 0 ? text.found(hits.length) : query.value.trim() ? text.none : text.hint}
      </p>
      <noscript>{text.needsScript}</noscript>
      <ol>
        {hits.map(({ href, title, page, excerpt }) => (
          <li key={href}>
            <a href={href}>{title}</a> <span class="hint">{page}</span>
            <p>{excerpt.map((piece, n) => n % 2 ? <mark key={n}>{piece}</mark> : piece)}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
