import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { linesOf, sourceText } from "../../listing/listing.ts";
import { CodeLines } from "../../listing/ui/CodeLines.tsx";
import { FIGURE_TEXT } from "../text/mod.ts";
import { chooseCodeLanguage, useCodeLanguage } from "./code_language.ts";
import { CopyButton } from "./CopyButton.tsx";
import type { ListingCode } from "./scene.ts";
import { Segmented } from "./Segmented.tsx";

const LANGUAGES = [["python", "Python"], ["typescript", "TypeScript"]] as const;

/** A listing with its running lines lit. On a phone it shows a few lines until it is opened. */
export function ListingView(props: ListingCode & { lang: Lang }): JSX.Element {
  const { lang, listing, marks, runHref = listing.runPath && `/${lang}${listing.runPath}` } = props;
  const text = FIGURE_TEXT[lang].listing;
  const whole = useSignal(false);
  const open = useSignal(false);
  const language = useCodeLanguage();
  const source = listing[language];
  return (
    <div class="listing openable" data-open={open.value || undefined}>
      <div class="listing-bar">
        <Segmented
          label={text.language}
          options={LANGUAGES}
          value={language}
          onChange={chooseCodeLanguage}
        />
        <button
          type="button"
          class="tool"
          aria-pressed={whole.value}
          onClick={() => whole.value = !whole.value}
        >
          {text.whole}
        </button>
        <CopyButton lang={lang} class="tool" text={() => sourceText(source)} />
        {runHref && language === "python" &&
          (typeof runHref === "string" ? <a class="tool" href={runHref}>{text.run}</a> : (
            <button
              type="button"
              class="tool"
              onClick={async () => location.assign(await runHref())}
            >
              {text.run}
            </button>
          ))}
      </div>
      <CodeLines label={text.code} {...linesOf(source, marks, whole.value)} />
      <button
        type="button"
        class="listing-opener"
        data-action="open-code"
        aria-expanded={open.value}
        onClick={() => open.value = !open.value}
      >
        {open.value ? text.less : text.more}
      </button>
    </div>
  );
}
