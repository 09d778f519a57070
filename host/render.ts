import { type ComponentChild, h } from "preact";
import { renderToString } from "preact-render-to-string";
import { manifest } from "./built_files.ts";
import { type Mounted, PageIslands } from "./island.ts";
import { PAGE_SCRIPT } from "./manifest.ts";
import { htmlResponse } from "./script_policy.ts";

function scriptsFor(lang: string, names: string[]): string[] {
  if (import.meta.env.DEV) return [PAGE_SCRIPT + [...new Set(names)].join("-")];
  return manifest.scripts.find((script) =>
    script.lang === lang && names.every((name) => script.islands.includes(name))
  )!.files;
}

/** Renders a page and links the scripts of its own islands, and no others. */
export function renderDocument(app: ComponentChild, lang: string, init?: ResponseInit): Response {
  const mounted: Mounted[] = [];
  const html = renderToString(h(PageIslands.Provider, { value: mounted }, app));
  const [boot, ...imports] = scriptsFor(lang, mounted.map(([name]) => name));
  const head = manifest.styles.map((href) => `<link rel="stylesheet" href="${href}">`).join("") +
    `<script type="module" src="${boot}"></script>` +
    imports.map((href) => `<link rel="modulepreload" href="${href}">`).join("");
  const islands = JSON.stringify(mounted)
    .replaceAll("<", "\\u003c");
  const page = html
    .replace("</head>", () => `${head}</head>`)
    .replace(
      "</body>",
      () => `<script type="application/json" id="islands">${islands}</script></body>`,
    );
  return htmlResponse(`<!DOCTYPE html>${page}`, init);
}
