import { type JSX, render } from "preact";
import type { Scene } from "../../figure/ui/scene.ts";
import type { FigureFacts, SharedFigure } from "../../figure/ui/ShareButton.tsx";
import { formatNumber, type Lang } from "../../i18n.ts";
import { lineText } from "../../listing/listing.ts";
import { currentUrl, isEmbedded, pushUrl } from "../../page/ui/address.ts";
import { lastLines } from "../../figure/last_lines.ts";
import { SHARE_TEXT } from "../text/mod.ts";
import { drawPictures } from "./export/draw_scene.tsx";
import { dataUrlOf } from "./export/image_file.ts";
import { codeOf, printedEntries } from "./export/scene_text.ts";
import { PrintButton } from "./PrintButton.tsx";
import type { Drawing } from "./standalone_svg.ts";

interface PrintedStep {
  step: number;
  scene: Scene;
  drawing?: Drawing;
}

function printedStep({ lang, title, scene: sceneAt }: FigureFacts, step: number): PrintedStep {
  const scene = sceneAt!(step);
  const all = scene.pictures ?? [];
  // A lone picture's label is set as text, in the step's heading.
  const pictures = all.map(({ view, closeUp, label }) => ({
    view: closeUp ?? view,
    label: all.length > 1 ? label : undefined,
  }));
  const drawing = all.length > 0
    ? drawPictures({ pictures }, { lang, title, theme: "light" })
    : undefined;
  return { step, scene, drawing };
}

/** How many steps stay legible side by side on a page. A drawing's size is in pixels of its text. */
function columnsFor({ drawing, scene }: PrintedStep): number {
  if (!drawing) return 2;
  if (drawing.width > 1000) return 1;
  return scene.values?.length || Math.max(drawing.width, drawing.height) > 400 ? 2 : 3;
}

function Step({ lang, step, scene, drawing }: PrintedStep & { lang: Lang }): JSX.Element {
  const { pictures = [], sentence, values = [], lists = [] } = scene;
  const labels = pictures.flatMap(({ label }) => label ?? []).join(" / ");
  const { lines, current } = codeOf(scene);
  return (
    <li>
      <h2>
        {SHARE_TEXT[lang].step(formatNumber(lang, step))}
        {labels && <small>{` ${labels}`}</small>}
      </h2>
      {drawing && (
        <img src={dataUrlOf(drawing)} alt="" width={drawing.width} height={drawing.height} />
      )}
      <p class="sheet-sentence">{sentence}</p>
      {current.length > 0 && (
        <pre>{current.map((line) => lineText(lines[line] ?? []).trim()).join("\n")}</pre>
      )}
      {values.map(([name, text], place) => (
        <p key={place} class="sheet-value">
          <b>{name}</b>{" "}
          <span class={text.trim().includes("\n") ? "lines" : undefined}>
            {lastLines(lang, text.trimEnd().split("\n")).join("\n")}
          </span>
        </p>
      ))}
      {lists.map((list, place) => (
        <p key={place} class="sheet-list">
          <b>{list.label}</b>
          {printedEntries(lang, list).map(({ text, state }, place) => (
            <span key={place} class={state === "gap" ? state : "entry"}>{text}</span>
          ))}
        </p>
      ))}
    </li>
  );
}

function StepSheet(
  props: { facts: FigureFacts; steps: PrintedStep[]; onBack(): void },
): JSX.Element {
  const { facts: { lang, title }, steps, onBack } = props;
  const hints = (steps[0].scene.lists ?? []).flatMap(({ label, hint }) =>
    hint ? `${label}: ${hint}` : []
  );
  return (
    <>
      <div class="sheet-tools">
        <PrintButton lang={lang} />
        <button type="button" data-action="back" onClick={onBack}>{SHARE_TEXT[lang].back}</button>
      </div>
      <article class="sheet">
        <h1>{title}</h1>
        {hints.length > 0 && <p class="hint">{hints.join(" · ")}</p>}
        <ol class="sheet-steps" style={{ "--columns": Math.min(...steps.map(columnsFor)) }}>
          {steps.map((printed) => <Step key={printed.step} lang={lang} {...printed} />)}
        </ol>
      </article>
    </>
  );
}

/** Shows a sheet of steps in place of the page, which keeps its state underneath. */
export function showStepSheet({ element, props }: SharedFigure, steps: number[]): void {
  const printed = steps.map((step) => printedStep(props, step));
  const { scrollY } = globalThis;
  const view = document.createElement("main");
  view.className = "step-sheet";
  const listening = new AbortController();
  function leave(): void {
    listening.abort();
    render(null, view);
    view.remove();
    document.body.classList.remove("showing-sheet");
    scrollTo(0, scrollY);
    element.querySelector<HTMLElement>("[data-action=share]")!.focus({ preventScroll: true });
  }
  // The sheet looks like a page of its own, so it gets an entry for the browser's Back to leave.
  pushUrl(currentUrl());
  const goBack = (): void => isEmbedded() ? leave() : history.back();
  const { signal } = listening;
  addEventListener("keydown", ({ key, repeat }) => key === "Escape" && !repeat && goBack(), {
    signal,
  });
  addEventListener("popstate", leave, { signal });
  render(<StepSheet facts={props} steps={printed} onBack={goBack} />, view);
  document.body.append(view);
  // A class, because `:has()` here makes Chromium restyle a whole page on every step.
  document.body.classList.add("showing-sheet");
  scrollTo(0, 0);
  view.querySelector("button")!.focus();
}
