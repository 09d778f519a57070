// Holds all that browsers run to the oldest Safari, by MDN's browser-compat-data.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { lackingInScripts } from "./scripts.ts";
import { lackingInStyles } from "./styles.ts";

const SAMPLE = "tests/safari/sample.tsx";
/** Where browsers start. All that these import is checked, and what only the server runs is not. */
const ENTRIES = [
  "client.ts",
  "host/boot.ts",
  "islands/**/*.tsx",
  "lib/**/*worker.ts",
  "lib/python/sandbox/*.ts",
];

/** Where these are lacking, the page does without them and loses nothing that it needs. */
const OPTIONAL = [
  // Each matters only with a mouse, or only with a touch screen, and works there.
  /^(cursor: \w+|resize|autocapitalize|text-size-adjust|(Element\.)?ontouch\w+)$/,
  // Finer line breaks, scroll bars, underlines and printed pages.
  /^(text-wrap(-style)?|word-break: auto-phrase|scrollbar-width|text-decoration: wavy)$/,
  /^(@page|break-after: avoid)$/,
  // Repaints a canvas that the browser has emptied. Where there is no such event, nothing is called.
  /^\w+\.oncontextrestored$/,
  // Spares the layout of what is out of view.
  /^(content-visibility|contain-intrinsic-block-size)(: auto.*)?$/,
  // Hides controls that do nothing without JavaScript.
  /^@media \(scripting\)$/,
  // Safari has no forced colours, and each engine has its own name for a slider's thumb.
  /^(forced-color-adjust|:-(webkit-slider|moz-range)-thumb)$/,
];

const filesLike = (pattern) => globSync(pattern).map((file) => file.replaceAll("\\", "/"));
const report = (found) =>
  found.filter(({ feature }) => !OPTIONAL.some((optional) => optional.test(feature)))
    .map(({ file, line, feature }) => `${file}${line ? `:${line}` : ""} uses ${feature}`);

Deno.test("scripts use nothing that the oldest Safari lacks", () => {
  const found = lackingInScripts([SAMPLE, ...ENTRIES.flatMap(filesLike)]);
  const expected = Deno.readTextFileSync(SAMPLE).split("\n").flatMap((text, at) =>
    text.match(/; \/\/ (.*)/)?.slice(1).map((feature) => ({
      file: SAMPLE,
      line: at + 1,
      feature,
    })) ?? []
  );
  assert.deepEqual(found.filter(({ file }) => file === SAMPLE), expected);
  assert.deepEqual(report(found.filter(({ file }) => file !== SAMPLE)), []);
});

Deno.test("style sheets use nothing that the oldest Safari lacks", async () => {
  const sample =
    `a:user-valid { user-select: none; field-sizing: content; color: light-dark(red, blue) }
    @starting-style { a { display: grid; width: 2cap; b & { word-break: auto-phrase } } }`;
  assert.deepEqual(await lackingInStyles(sample), [
    ":user-valid",
    "field-sizing",
    "light-dark()",
    "@starting-style",
    "the unit cap",
    "word-break: auto-phrase",
  ]);
  const found = [];
  for (const file of filesLike("{lib,islands,lessons}/**/*.css")) {
    const features = await lackingInStyles(Deno.readTextFileSync(file));
    found.push(...features.map((feature) => ({ file, feature })));
  }
  assert.deepEqual(report(found), []);
});
