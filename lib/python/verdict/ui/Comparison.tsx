import type { ComponentChildren, JSX } from "preact";
import { Inline } from "../../../exercise/ui/Inline.tsx";
import { CopyButton } from "../../../figure/ui/CopyButton.tsx";
import { lastLines } from "../../../figure/last_lines.ts";
import { boardOf } from "../../../game/rules.ts";
import type { Lang } from "../../../i18n.ts";
import type { Example, Report, Term } from "../../report.ts";
import { VERDICT_TEXT } from "../text/mod.ts";

function rightAnswer(lang: Lang, { expected, paths }: Example, terms: Term[]): ComponentChildren {
  const text = VERDICT_TEXT[lang];
  if (expected === null) return text.noWay;
  if (typeof expected === "number") {
    const has = (term: string): boolean =>
      terms.some(({ name, value }) => `${name} ${value}` === term);
    if (paths !== undefined || has("path all")) return text.everyWay(paths);
    if (has("path any")) return text.anyWay;
    return has("counts cells") ? text.wayInCells(expected + 1) : text.way(expected);
  }
  if (typeof expected === "string") return <code>{expected}</code>;
  if (Array.isArray(expected)) return <code>[{expected.join(", ")}]</code>;
  if ("branches" in expected) return text.byBranch(expected.value, expected.branches.join(" / "));
  const { winner, value, moves } = expected;
  const result = winner ? text.wins(winner) : text.draw;
  const played = moves ? text.byPlaying(result, moves.join(" / ")) : result;
  return <Inline text={value ? text.withValue(played, value) : played} />;
}

/** A case, its right answer and the program's. A failing case comes ready to copy. */
export function Comparison({ lang, report }: { lang: Lang; report: Report }): JSX.Element | null {
  const text = VERDICT_TEXT[lang];
  const { failing, own, isShrunk, isSecondCall, terms = [] } = report;
  const example = failing ?? own;
  if (!example) return null;
  const { subject, input, expected, actual, isPrinted, isKept, tree } = example;
  const label = isShrunk ? text.smallest : failing ? text.input : text.yours;
  const outline = typeof subject === "object"
    ? text.size(subject.rows, subject.cols)
    : subject !== undefined && <code>{boardOf(subject)}</code>;
  // A picture does not show how a board was written, or the format that was guessed for an input.
  const showsInput = failing || !outline || report.lack?.kind === "input" ||
    typeof subject === "string" && !Array.isArray(expected);
  return (
    <div class="comparison">
      <dl>
        <div class={showsInput ? "case" : undefined}>
          <dt>{label}{isSecondCall && text.secondCall}</dt>
          <dd>
            {showsInput
              ? (
                <>
                  <pre
                    data-testid="python-case"
                    tabIndex={0}
                    role="group"
                    aria-label={label}
                  >{input}</pre>
                  <CopyButton lang={lang} class="tool" text={() => `${input}\n`} />
                </>
              )
              : outline}
          </dd>
        </div>
        <div>
          <dt>{text.expected}</dt>
          <dd>{rightAnswer(lang, example, terms)}</dd>
        </div>
        {actual !== undefined && (
          <div>
            <dt>{isPrinted ? text.printed : isKept ? text.kept : text.actual}</dt>
            <dd>
              {actual
                ? <code>{lastLines(lang, actual.split("\n")).join("\n")}</code>
                : text.nothing}
            </dd>
          </div>
        )}
      </dl>
      {tree && <a href={`/${lang}/minimax?tree=${tree}&algo=alphabeta`}>{text.inLab}</a>}
    </div>
  );
}
