import type { JSX } from "preact";
import { Inline } from "../../../exercise/ui/Inline.tsx";
import { Icon } from "../../../figure/ui/Icon.tsx";
import { formatList, type Lang } from "../../../i18n.ts";
import { FIGURE_IDS, isCourseMistake } from "../../../mistakes/names.ts";
import { lessonPath } from "../../../page/paths.ts";
import type { CallFrame } from "../../harness.ts";
import type { Choices } from "../../job.ts";
import type { Example, Note, Report } from "../../report.ts";
import { describeAnswer } from "../describe_term.ts";
import { VERDICT_TEXT } from "../text/mod.ts";
import { Comparison } from "./Comparison.tsx";
import { ReadingLine } from "./ReadingLine.tsx";

const ICONS = {
  correct: "M5 13l4.5 4.5L19 7",
  wrong: "M6.5 6.5l11 11m0-11l-11 11",
  error: "M12 5v9m0 4.5v.01",
  timeout: "M12 7.5V12l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  unchecked: "M9 9.5a3 3 0 1 1 4.6 2.5c-1 .7-1.6 1.3-1.6 2.5m0 4v.01",
};

const LEFT_OUT: Note[] = [
  "drawing",
  "window",
  "alwaysWay",
  "printedCells",
  "bareNumber",
  "severalPaths",
  "otherSymbols",
  "goalInWall",
  "sameEnds",
  "horizon",
  "exampleSize",
  "onlySquares",
  "onlyWalled",
  "unanswered",
  "printout",
  "spareNumbers",
];

export interface FindingsProps {
  lang: Lang;
  report: Report;
  isStale: boolean;
  choices: Choices;
  onChoose(choices: Choices): void;
  onLine(line: number): void;
}

function Frames(
  { lang, frames, onLine }: Pick<FindingsProps, "lang" | "onLine"> & { frames: CallFrame[] },
): JSX.Element {
  const text = VERDICT_TEXT[lang];
  return (
    <ol class="frames">
      {frames.map(({ line, name, times }, place) => (
        <li key={place}>
          <button type="button" class="tool" onClick={() => onLine(line)}>
            {text.line(line)}
            {name[0] !== "<" && <code>{name}</code>}
            {times > 1 && <span class="hint">{text.times(times)}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Whether a search, its own maze, or something that a reader would take for the answer, was left out. */
function isPartial({ skipped, callers, untried, notes, terms = [] }: Report): boolean {
  return [skipped, callers, untried].some((left) => left?.length) ||
    terms.some(({ name }) => name === "objects") ||
    notes.some((note) => LEFT_OUT.includes(note));
}

function headlineOf(lang: Lang, report: Report): string {
  const text = VERDICT_TEXT[lang];
  const { verdict, growth, isStopped, reason } = report;
  if (isStopped) return text.stopped;
  if (reason === "script") return text.ran;
  if (verdict === "correct" && isPartial(report)) return text.partlyChecked;
  return growth && verdict === "wrong" ? text.runaway : text.headlines[verdict];
}

function named(lang: Lang, names: string[]): string {
  return formatList(lang, names.map((name) => `\`${name}\``));
}

/** Whether the path itself is too long, and not only a number beside it. */
function isDetour(example?: Example): boolean {
  return (example?.path?.length ?? 0) - 1 > Number(example?.expected);
}

/** What the verdict rests on, in sentences. Backticks mark code. */
function summaryOf(lang: Lang, report: Report): string {
  const text = VERDICT_TEXT[lang];
  const { verdict, reason, entry, others, fault, faultyPart, growth } = report;
  return [
    reason && text.reasons[reason](report.lack?.name ?? ""),
    verdict === "correct" && text.passed(entry ? `\`${entry}\`` : "", report.passed),
    verdict === "correct" && others?.length && text.others(named(lang, others)),
    fault && text.faults[fault],
    fault && faultyPart && text.faultyPart(faultyPart),
    fault === "tooLong" && isDetour(report.failing) && text.mayBeAnyPath,
    growth && text.growth(growth),
    verdict === "timeout" && (report.isStopped ? text.stoppedByReader : text.endless),
  ].filter(Boolean).join(lang === "ja" ? "" : " ");
}

/** What a correct verdict does not cover, each under a name. */
function remarksOf(
  lang: Lang,
  { notes, skipped, callers, untried, uncheckedParts, lack, terms = [] }: Report,
): [string, string][] {
  const text = VERDICT_TEXT[lang];
  const isGame = terms.some(({ name }) => name === "board");
  const remarks: [string, string | 0 | undefined][] = [
    ["skipped", skipped?.length && text.skipped(named(lang, skipped))],
    ["callers", callers?.length && text.callers(named(lang, callers))],
    ["untried", untried?.length && text.untried(formatList(lang, untried.map(text.line)))],
    ["uncheckedParts", uncheckedParts?.length && text.uncheckedParts(named(lang, uncheckedParts))],
    [
      "lack",
      lack &&
      (isGame && lack.kind === "input" ? text.waitsForMove : text.lacks[lack.kind](lack.name)),
    ],
    ["pruning", isGame ? text.pruning : undefined],
    ...notes.map((note): [string, string] => [note, text.notes[note]]),
  ];
  return remarks.filter((remark): remark is [string, string] => Boolean(remark[1]));
}

/** The presses that settle what kept a program from being judged. */
function answersTo(lang: Lang, { reason, terms, answers }: Report): [label: string, Choices][] {
  const text = VERDICT_TEXT[lang];
  // With no function to name, the one press accepts the part that was read.
  if (answers?.length === 1 && answers[0].answer) return [[text.checkPart, answers[0]]];
  if (answers) return answers.map((answer) => [describeAnswer(lang, answer), answer]);
  // Choosing the term that a task's rules hang on, as it stands, confirms them.
  const term = terms?.find(({ name }) => ["moves", "marks", "score", "problem"].includes(name));
  const isOpen = reason === "otherRules" || reason === "furtherRule";
  return isOpen && term ? [[text.confirm, { [term.name]: term.value }]] : [];
}

export function Findings(props: FindingsProps): JSX.Element {
  const { lang, report, isStale, choices, onChoose, onLine } = props;
  const text = VERDICT_TEXT[lang];
  const { verdict, entry, error, mistake, repair } = report;
  const frames = error?.frames ?? report.stoppedIn ?? [];
  const [summary, answers] = [summaryOf(lang, report), answersTo(lang, report)];
  return (
    <>
      <h2>
        <Icon path={ICONS[report.reason === "script" ? "correct" : verdict]} />
        {headlineOf(lang, report)}
        {verdict !== "correct" && entry && (
          <code>
            {entry.split(/(?<=[._])/).map((part) => (
              <>
                {part}
                <wbr />
              </>
            ))}
          </code>
        )}
      </h2>
      {isStale && <p class="hint">{text.stale}</p>}
      {summary && (
        <p>
          <Inline text={summary} />
        </p>
      )}
      {error && (
        <p class="raised">
          <b>{error.type}</b>
          {error.message && `: ${error.message}`}
        </p>
      )}
      {frames.length > 0 && <Frames lang={lang} frames={frames} onLine={onLine} />}
      {mistake && (
        <p class="cause">
          <b>{text.cause}</b> <Inline text={text.causes[mistake]} />{" "}
          {isCourseMistake(mistake) && (
            <a href={`${lessonPath(lang, "mistakes")}#${FIGURE_IDS[mistake]}`}>{text.inLesson}</a>
          )}
        </p>
      )}
      {repair && (
        <p class="repair">
          {text.repair(repair.line)} <code>{repair.text}</code>
        </p>
      )}
      {!(verdict === "wrong" && report.growth) && <Comparison lang={lang} report={report} />}
      {(verdict === "correct" || report.reason === "partOnly") &&
        remarksOf(lang, report).map(([name, remark]) => (
          <p key={name} data-note={name}>
            <Inline text={remark} />
          </p>
        ))}
      <ReadingLine {...props} />
      {answers.length > 0 && (
        <div class="row">
          {answers.map(([label, chosen]) => (
            <button
              key={label}
              type="button"
              data-action="choose"
              onClick={() => onChoose({ ...choices, ...chosen })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
