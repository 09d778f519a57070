/** The one place that writes the address bar, because browsers limit how often that may happen. */
import { waitBeforeWrite, WINDOW_MS } from "../write_pace.ts";
import { fullPageOf, inSection, sectionOf } from "../places.ts";

const RETRY_MS = 1000;
const CLOCK_SLACK_MS = 200;
const LAST_ADDRESS = "tansaku.address";

let pending: URL | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let writes: number[] = [];
let isWatching = false;
let hasLeft = false;

/** An embed is a lab at `/en/embed/…`. Islands see, and write, the lab's own address. */
export const isEmbedded = (): boolean => sectionOf(new URL(location.href)) === "embed";

/** The page's address, with any change that has not reached the address bar yet. */
export function currentUrl(): URL {
  if (!isWatching) watch();
  const url = new URL(pending ?? location.href);
  return isEmbedded() ? fullPageOf(url) : url;
}

/** Changes the address without a history entry. Safe to call on every frame. */
export function replaceUrl(url: URL | string): void {
  pending = new URL(url, currentUrl());
  if (hasLeft) noteAddress();
  writeWhenAllowed();
  dispatchEvent(new Event("addresschange"));
}

/** Changes the address with a history entry, for Back to return from. */
export function pushUrl(url: URL | string): void {
  flush();
  // A frame's entries would clog the Back button of the page around it.
  if (isEmbedded() || !write(() => history.pushState(null, "", url))) return replaceUrl(url);
  pending = undefined;
  dispatchEvent(new Event("addresschange"));
}

/** Sets one query parameter, or removes it when `value` is `undefined`. */
export function setParam(name: string, value: string | undefined): void {
  const url = currentUrl();
  if (value === undefined) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  replaceUrl(url);
}

/** Says whether the browser allowed it. */
function write(change: () => void): boolean {
  try {
    change();
    writes.push(performance.now());
    return true;
  } catch {
    return false;
  }
}

function flush(): void {
  if (!pending) return;
  const url = isEmbedded() ? inSection("embed", pending) : pending;
  if (url.href === location.href || write(() => history.replaceState(history.state, "", url))) {
    pending = undefined;
  }
}

function writeWhenAllowed(): void {
  clearTimeout(timer);
  const now = performance.now();
  writes = writes.filter((time) => now - time < WINDOW_MS);
  const wait = waitBeforeWrite(writes, now);
  if (!wait) flush();
  if (pending) timer = setTimeout(writeWhenAllowed, wait || RETRY_MS);
}

function watch(): void {
  isWatching = true;
  // Fresh marks the first entry as its own, and would reload the page when Back returns to it.
  if (history.state) write(() => history.replaceState(null, ""));
  // A change that is still waiting must not overwrite the entry that Back leads to.
  addEventListener("popstate", () => pending = undefined);
  addEventListener("beforeunload", flush);
  if (isEmbedded()) return;
  addEventListener("pagehide", noteAddress);
  addEventListener("pageshow", () => hasLeft = false);
  resumeAfterReload();
}

/** A reload asks for the address as it was when it began, so the page notes what it became. */
function noteAddress(): void {
  hasLeft = true;
  try {
    sessionStorage.setItem(LAST_ADDRESS, `${Date.now()} ${currentUrl()}`);
  } catch {
    // The reload then shows the page as it was a moment earlier.
  }
}

function resumeAfterReload(): void {
  try {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const [time, href] = sessionStorage.getItem(LAST_ADDRESS)?.split(" ") ?? [];
    // A note from before this reload began is another page's.
    if (visit.type === "reload" && +time > performance.timeOrigin - CLOCK_SLACK_MS) {
      pending = new URL(href);
      writeWhenAllowed();
    }
  } catch {
    // As above.
  }
}
