import { eventually } from "./browser.ts";

export const sourceOf = (page) => page.getByTestId("python-source");
export const verdictOf = (page) => page.getByTestId("python-verdict");

/** The editor's text, for a program short enough to be drawn whole. */
export const editorText = (page) =>
  sourceOf(page).evaluate((editor) =>
    editor.value ?? [...editor.children].map((line) => line.textContent).join("\n")
  );

export const richEditor = (page) => page.locator(".cm-content").waitFor();

/** Waits for the run to end, and gives its verdict and the mistake that it names. */
export async function outcome(page) {
  const ended = page.locator("[data-testid=python-verdict][data-verdict]");
  await ended.waitFor({ timeout: 120_000 });
  return ended.evaluate(({ dataset }) => [dataset.verdict, dataset.mistake].join(" ").trim());
}

export async function run(page, source?) {
  if (source !== undefined) await sourceOf(page).fill(source);
  await page.getByTestId("python-run").click();
  return outcome(page);
}

export const showsText = (page, text) => eventually(() => editorText(page), text);

export const withoutPython = (page) => page.route("**/assets/python/**", (route) => route.abort());
