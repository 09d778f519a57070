import { render } from "preact";
import { isPressed } from "../../page/ui/is_pressed.ts";
import { Icon } from "../../figure/ui/Icon.tsx";
import { fitScreen, restoreSize, shrinkToFit } from "./fit_screen.ts";
import type { SharedFigure } from "../../figure/ui/ShareButton.tsx";
import { SHARE_TEXT } from "../text/mod.ts";

export const CLOSE_ICON = "M6 6l12 12M18 6L6 18";

/** Clickers send either pair of page keys or either pair of arrows. */
const STRIDES: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const TYPING = "input:not([type=range], [type=checkbox]), textarea, [contenteditable], dialog";

/** Everything beside the figure and its ancestors, which is hidden behind it. */
function surroundings(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement!;
  const beside = [...parent.children].filter((other) => other !== element) as HTMLElement[];
  return parent === document.body ? beside : [...beside, ...surroundings(parent)];
}

/** Fills the screen with a figure and works its player from a clicker, until Escape. */
export function present(figure: SharedFigure): void {
  const { element, props: { lang, player } } = figure;
  const text = SHARE_TEXT[lang];
  const { scrollY } = globalThis;
  const behind = surroundings(element).filter((other) => !other.inert);
  const bar = document.createElement("aside");
  bar.className = "present-bar";
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const changes = new MutationObserver(() => shrinkToFit(element));
  // Arrows belong to a board or a list only for someone who reached it with Tab.
  let tabbed = false;

  function leave(): void {
    listening.abort();
    changes.disconnect();
    for (const other of behind) other.inert = false;
    bar.remove();
    element.removeAttribute("data-presenting");
    document.documentElement.classList.remove("presenting");
    restoreSize();
    element.querySelector<HTMLElement>("[data-action=share]")!.focus({ preventScroll: true });
    const left = document.fullscreenElement ? document.exitFullscreen() : Promise.resolve();
    left.then(() => scrollTo(0, scrollY));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = event.target as Element;
    tabbed ||= key === "Tab";
    if (altKey || ctrlKey || metaKey || target.closest("dialog")) return;
    const typing = target.closest(TYPING);
    const { player } = figure.props;
    const steps = key.startsWith("Page") || (!typing && (!tabbed || target === element));
    if (isPressed(event, "Escape")) leave();
    // A clicker's “start the show” button, which would reload the page.
    else if (key === "F5") player?.toggle();
    else if (bar.hasAttribute("data-blank")) bar.removeAttribute("data-blank");
    else if (/^[b.]$/i.test(key) && !typing) bar.setAttribute("data-blank", "");
    else if (key in STRIDES && player && steps) {
      player.move(STRIDES[key] * (event.shiftKey ? 10 : 1));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  render(
    <>
      <p>{player && `${text.stepKeys} · `}{text.otherKeys}</p>
      <button
        type="button"
        class="quiet"
        data-action="exit"
        aria-label={text.exit}
        title={text.exit}
        onClick={leave}
      >
        <Icon path={CLOSE_ICON} />
      </button>
    </>,
    bar,
  );
  for (const other of behind) other.inert = true;
  document.body.append(bar);
  element.setAttribute("data-presenting", "");
  document.documentElement.classList.add("presenting");
  element.focus();
  fitScreen(element);
  changes.observe(element, { subtree: true, childList: true, characterData: true });
  addEventListener("keydown", onKeyDown, options);
  addEventListener("resize", () => fitScreen(element), options);
  addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), options);
  addEventListener("pointerdown", () => {
    tabbed = false;
    bar.removeAttribute("data-blank");
  }, options);
  // Where the screen is refused, as on an iPhone or in some frames, the figure fills the window.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}
