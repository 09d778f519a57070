import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const STYLES = new URL("../../lib/", import.meta.url);
const lines = readdirSync(STYLES, { recursive: true }).filter((name) => name.endsWith(".css"))
  .flatMap((name) => readFileSync(new URL(name, STYLES), "utf8").split("\n"));

// One such rule anywhere makes Chromium restyle every element on each step of a figure.
Deno.test("no rule picks elements of any kind below a :has()", () => {
  const reachesAll = /:has\(.*\) (?:[>+~] )?(?:\*|:not\()/;
  assert.match("body:has(> .sheet) > :not(.sheet) {", reachesAll);
  assert.deepEqual(lines.filter((line) => reachesAll.test(line)), []);
});

// Each step of a figure would then restyle all that any :has() rule names, in the whole page.
Deno.test("no rule picks elements below a :has() on the page, a lesson or a lab", () => {
  const wrapsFigures = /^\s*(html|body|\.prose|\.lab)(:not\()?:has\(.*\) [^{]/;
  assert.match(".prose:not(:has(:target)) > .figure {", wrapsFigures);
  assert.deepEqual(lines.filter((line) => wrapsFigures.test(line)), []);
});
