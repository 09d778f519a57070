import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { IMPORT_TEXT } from "../../../import/text/mod.ts";
import { LabOffer } from "../../../import/ui/LabOffer.tsx";
import type { ImportJob } from "../../../import/ui/use_import_job.ts";
import { describeQuestion, describeRefusal } from "../../read/messages.ts";
import type { Choices } from "../../read/types.ts";
import { MAZE_IMPORT_TEXT } from "../text/mod.ts";
import { answersTo } from "./answer_options.ts";
import { Answers } from "./Answers.tsx";
import { Doubts } from "./Doubts.tsx";
import type { ReadAnswer } from "./read_worker.ts";

interface Props {
  lang: Lang;
  job: ImportJob<Choices>;
  answer: ReadAnswer;
  /** Whether this very maze is the one in the lab. */
  used: boolean;
  onUse(): void;
  onChoose(choices: Choices): void;
  /** Absent when the text is too long to show. */
  onShowLine?(line: number): void;
}

/** What came of reading: a maze to use, a question to answer, or the reason there is neither. */
export function Outcome(props: Props): JSX.Element {
  const { lang, job, answer: { result, steps, quotes }, onShowLine } = props;
  const text = MAZE_IMPORT_TEXT[lang];
  if (result.status === "read") {
    const { rows, cols, costs } = result.maze;
    const found = steps === null ? text.noPath : costs ? text.withCosts : text.steps(steps!);
    return (
      <div class="import-outcome row spread" data-status="read">
        <p>
          <strong>{text.size(rows, cols)}</strong>
          <span class="hint">{found}</span>
        </p>
        {props.used
          ? <span class="import-used">✓ {text.used}</span>
          : <button type="button" class="primary" onClick={props.onUse}>{text.use}</button>}
      </div>
    );
  }

  const isMaze = result.status === "ask" && result.question.code !== "lab";
  const offer = result.lab && (
    <LabOffer lang={lang} lab={result.lab} text={job.text} primary={!isMaze} />
  );
  const looksLike = result.lab && text.looksLike[result.lab];
  if (result.status === "ask") {
    const { code } = result.question;
    const question = describeQuestion(lang, result.question);
    const hint = code === "lab" ? question : code === "ends" ? text.pickHint : looksLike;
    return (
      <div class="import-outcome stack" data-status="ask" data-question={code}>
        <p>
          <strong>{code === "lab" ? looksLike : question}</strong>
          {hint && <span class="hint">{hint}</span>}
        </p>
        {code !== "lab" && result.doubts.length > 0 && (
          <Doubts lang={lang} doubts={result.doubts} quotes={quotes} onShowLine={onShowLine} />
        )}
        <Answers
          label={question}
          answers={answersTo(lang, result, job.choices)}
          onChoose={props.onChoose}
        >
          {offer}
        </Answers>
      </div>
    );
  }

  const reason = describeRefusal(lang, result.refusal);
  const line = "line" in result.refusal ? result.refusal.line : 0;
  return (
    <div class="import-outcome row spread" data-status={offer ? "ask" : "refused"}>
      <p>
        <strong>{looksLike || reason}</strong>
        <span class="hint">{looksLike ? text.notAsMaze(reason) : text.unchanged}</span>
      </p>
      {offer || line > 0 && onShowLine && (
            <button
              type="button"
              onClick={() => onShowLine(line)}
            >
              {IMPORT_TEXT[lang].dialog.showLine(line)}
            </button>
          )}
    </div>
  );
}
