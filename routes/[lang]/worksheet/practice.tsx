import type { JSX } from "preact";
import MoreSheets from "../../../islands/practice/MoreSheets.tsx";
import Print from "../../../islands/share/Print.tsx";
import { redirect } from "../../../lib/http/redirect.ts";
import type { Handlers, PageProps } from "../../../lib/http/route.ts";
import { readCount, typedParam } from "../../../lib/page/typed.ts";
import {
  classQuery,
  type ClassSet,
  printedQuestions,
  readClassSet,
  sheetsPath,
} from "../../../lib/practice/set/class_set.ts";
import { setCode } from "../../../lib/practice/set/code.ts";
import { SET_TEXT } from "../../../lib/practice/set/text/mod.ts";
import { SheetAnswers, StudentSheet } from "../../../lib/practice/set/ui/PrintedSet.tsx";
import { SheetLinks } from "../../../lib/practice/set/ui/SheetLinks.tsx";
import { ALL_TOPICS } from "../../../lib/practice/ui/all_topics.ts";
import { Sheet } from "../../../lib/share/ui/worksheet/Sheet.tsx";
import { isAnswerKey } from "../../../lib/share/worksheet/address.ts";
import { worksheetMeta } from "../../../lib/share/worksheet/meta.ts";
import { BadLink, type Refusal, refuseLink } from "../../../lib/site/ui/BadLink.tsx";

/** `only` is the number of the one sheet that is asked for, if not all are. */
type Data = { made: ClassSet; title: string; answers: boolean; only?: number } | Refusal;

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { lang } = state;
    const text = SET_TEXT[lang].sheet;
    const made = readClassSet(lang, url.searchParams);
    if ("cause" in made) return refuseLink(state, made);
    const sheet = typedParam(url.searchParams, "sheet");
    const only = readCount(sheet, 1, made.students);
    if (sheet && !only) return refuseLink(state, { cause: text.noSheet(made.students) });
    const answers = isAnswerKey(url);
    if (answers && "sheets" in made.source) return refuseLink(state, { cause: text.noKey }, 403);
    // The sheets' address may be handed out or printed, so it never holds the teacher's secret.
    if (!answers && url.searchParams.has("teacher")) {
      return redirect(sheetsPath(lang, made, { sheet }));
    }
    const title = text.title(setCode(printedQuestions(made)));
    state.meta = worksheetMeta(lang, answers, title);
    return { data: { made, title, answers, only } };
  },
};

export default function PrintedSet({ data, state: { lang } }: PageProps<Data>): JSX.Element {
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  const text = SET_TEXT[lang];
  const { made, made: { students, source }, title, answers, only } = data;
  const set = printedQuestions(made);
  const Part = answers ? SheetAnswers : StudentSheet;
  const parts = (
    <>
      <Part {...{ lang, set }} sheet={only ?? 1} views={ALL_TOPICS} />
      {!only && students > 1 && <MoreSheets {...{ lang, set, students, answers }} />}
    </>
  );
  return (
    <>
      <div class="sheet-tools">
        <Print lang={lang} />
        {answers && (
          <>
            <a class="tool" href={`/${lang}/practice-set${classQuery(made)}`}>{text.sheet.back}</a>
            <p class="hint">{"seed" in source ? text.openKey : text.sheet.privateKey}</p>
          </>
        )}
        {students > 1 && <SheetLinks {...{ lang, answers }} set={made} />}
      </div>
      {!answers ? parts : (
        <Sheet lang={lang} title={title} isKey>
          <div class="practice-key">{parts}</div>
        </Sheet>
      )}
    </>
  );
}
