import { drawFigure, type Drawing, drawPictures, picturesOf } from "./export/drawing.ts";
import { drawn, type SharedFigure } from "./shared_figure.ts";

export interface RecordedStep {
  step: number;
  drawing: Drawing;
  sentence: string;
  /** The queues and stacks beside the picture. */
  lists: { label: string; entries: string[] }[];
}

/** Paper is light whatever the screen is. Returns the way back. */
function suspendDarkTheme(): () => void {
  const dark = [...document.styleSheets]
    .flatMap((sheet) =>
      sheet.href?.startsWith(location.origin) === false ? [] : [...sheet.cssRules]
    )
    .filter((rule) => rule instanceof CSSMediaRule)
    .filter(({ conditionText }) => conditionText.includes("prefers-color-scheme: dark"))
    .map(({ media }) => ({ media, was: media.mediaText }));
  for (const { media } of dark) media.mediaText = "not all";
  return () => dark.forEach(({ media, was }) => media.mediaText = was);
}

function recordStep(element: HTMLElement, step: number): RecordedStep {
  const sentence = element.querySelector(".sentence")?.textContent ?? "";
  if (picturesOf(element).length === 0) {
    return { step, sentence, drawing: drawFigure(element, "body"), lists: [] };
  }
  const lists = [...element.querySelectorAll(".strip")].map((strip) => ({
    label: strip.querySelector(".label")!.firstChild!.textContent!.trim(),
    entries: [...strip.querySelectorAll("li")].map((entry) => entry.textContent),
  }));
  return { step, sentence, drawing: drawPictures(element, "visible"), lists };
}

/** Walks a figure's own player through `steps`, then puts it back where it was. */
export async function recordSteps(figure: SharedFigure, steps: number[]): Promise<RecordedStep[]> {
  const { element } = figure;
  const before = figure.props.player!.step;
  const restoreTheme = suspendDarkTheme();
  element.classList.add("recording");
  try {
    const recorded = [];
    for (const step of steps) {
      figure.props.player!.seek(step);
      await drawn();
      recorded.push(recordStep(element, step));
    }
    return recorded;
  } finally {
    restoreTheme();
    element.classList.remove("recording");
    figure.props.player!.seek(before);
  }
}
