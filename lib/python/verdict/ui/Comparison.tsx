import type { ComponentChildren, JSX } from "preact";
import { CopyButton } from "../../../figure/ui/CopyButton.tsx";
import { lastLines } from "../../../figure/last_lines.ts";
import { boardOf } from "../../../game/rules.ts";
import type { Lang } from "../../../i18n.ts";
import type { Example, Report } from "../../report.ts";
import { VERDICT_TEXT } from "../text/mod.ts";

function rightAnswer(lang: Lang, { expected }: Example): ComponentChildren {
  const text = VERDICT_TEXT[lang];
  if (expected === null) return text.noWay;
  if (typeof expected === "number") return text.way(expected);
  if (typeof expected === "string") return <code>{expected}</code>;
  if (Array.isArray(expected)) return <code>[{expected.join(", ")}]</code>;
  if ("branches" in expected) return text.byBranch(expected.value, expected.branches.join(" / "));
  const result = text.results[expected.result];
  return expected.moves ? text.byPlaying(result, expected.moves.join(" / ")) : result;
}

/** A case, its right answer and the program's. A failing case comes ready to copy. */
export function Comparison({ lang, report }: { lang: Lang; report: Report }): JSX.Element | null {
  const text = VERDICT_TEXT[lang];
  const { failing, own, isShrunk, isSecondCall } = report;
  const example = failing ?? own;
  if (!example) return null;
  const { subject, input, expected, actual, isPrinted, labQuery } = example;
  const label = isShrunk ? text.smallest : failing ? text.input : text.yours;
  const outline = typeof subject === "object"
    ? text.size(subject.rows, subject.cols)
    : subject !== undefined && <code>{boardOf(subject)}</code>;
  const showsInput = failing || !outline ||
    typeof expected === "object" && "result" in Object(expected);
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
          <dd>{rightAnswer(lang, example)}</dd>
        </div>
        {actual !== undefined && (
          <div>
            <dt>{isPrinted ? text.printed : text.actual}</dt>
            <dd>
              {actual
                ? <code>{lastLines(lang, actual.split("\n")).join("\n")}</code>
                : text.nothing}
            </dd>
          </div>
        )}
      </dl>
      {labQuery && <a href={`/${lang}/minimax?${labQuery}`}>{text.inLab}</a>}
    </div>
  );
}
