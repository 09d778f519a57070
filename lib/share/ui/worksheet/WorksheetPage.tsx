import type { ComponentChildren, JSX } from "preact";
import { isOverlong } from "../../../http/address_limits.ts";
import type { Context, Handlers, PageProps } from "../../../http/route.ts";
import { fullPageOf, pathOf } from "../../../page/places.ts";
import { isAnswerKey, worksheetPart } from "../../worksheet/address.ts";
import { worksheetMeta } from "../../worksheet/meta.ts";
import { WORKSHEET_TEXT } from "../../worksheet/text/mod.ts";
import { Sheet } from "./Sheet.tsx";

/** A worksheet, or why there is none. The status of a refusal is 400 unless it says otherwise. */
export type Worksheet = { title: string; tasks: JSX.Element } | { cause: string; status?: number };

/** A route that answers with a worksheet, or with its key if the address asks for `answers`. */
export function worksheetHandler(
  worksheetFor: (ctx: Context, answers: boolean) => Worksheet,
): Handlers<Worksheet> {
  return {
    GET(ctx) {
      const { url, state } = ctx;
      const text = WORKSHEET_TEXT[state.lang];
      const data = isOverlong(url) ? { cause: text.tooLong } : worksheetFor(ctx, isAnswerKey(url));
      if ("cause" in data) {
        state.meta = { title: text.refused, description: data.cause, unlisted: true };
        return { data, status: data.status ?? 400 };
      }
      state.meta = worksheetMeta(state.lang, isAnswerKey(url), data.title);
      return { data };
    },
  };
}

interface Props extends PageProps<Worksheet> {
  /** An island, which only a route may name. */
  printButton: ComponentChildren;
}

/** One sheet of paper, with the tools above it that are not printed. */
export function WorksheetPage({ data, url, state: { lang }, printButton }: Props): JSX.Element {
  const text = WORKSHEET_TEXT[lang];
  if ("cause" in data) {
    return (
      <article class="prose error-page">
        <h1>{text.refused}</h1>
        <p class="lead">{data.cause}</p>
        <p class="row">
          <a class="button primary" href={pathOf(fullPageOf(url))}>{text.back}</a>
        </p>
      </article>
    );
  }
  const isKey = isAnswerKey(url);
  const questions = worksheetPart(url, false);
  return (
    <>
      <div class="sheet-tools">
        {printButton}
        {/* The questions are handed out by their address, so they do not lead to the key. */}
        {isKey && (
          <a class="button" data-action="other-part" href={pathOf(questions)}>{text.worksheet}</a>
        )}
        <a class="tool" href={pathOf(fullPageOf(questions))}>{text.back}</a>
        {isKey && <p class="hint">{text.notSecret}</p>}
      </div>
      <Sheet lang={lang} title={data.title} isKey={isKey}>{data.tasks}</Sheet>
    </>
  );
}
