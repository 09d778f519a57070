import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import { deal, type QuestionSet } from "../../lib/practice/deal.ts";
import { KINDS } from "../../lib/practice/kinds.ts";
import { SET_TEXT } from "../../lib/practice/set/text/mod.ts";
import { SheetAnswers, StudentSheet } from "../../lib/practice/set/ui/PrintedSet.tsx";
import { PRACTICE_TEXT } from "../../lib/practice/text/mod.ts";
import { type TopicViews, useTopics } from "../../lib/practice/ui/use_topics.ts";

interface Props {
  lang: Lang;
  set: QuestionSet;
  students: number;
  answers: boolean;
}

/** Every sheet after the first, or its answers. A whole class's would hold the server up. */
export default function MoreSheets({ lang, set, students, answers }: Props): JSX.Element {
  const topics = [...new Set(deal(set).map(({ kind }) => KINDS[kind].topic))];
  const views = useTopics({}, topics);
  if (!topics.every((topic) => typeof views[topic] === "object")) {
    return (
      <p class="more-sheets" role="status">
        {Object.values(views).includes("failed")
          ? PRACTICE_TEXT[lang].card.notLoaded
          : SET_TEXT[lang].sheet.drawing}
      </p>
    );
  }
  const Part = answers ? SheetAnswers : StudentSheet;
  return (
    <>
      {Array.from(
        { length: students - 1 },
        (_, at) => <Part key={at} {...{ lang, set }} sheet={at + 2} views={views as TopicViews} />,
      )}
    </>
  );
}
