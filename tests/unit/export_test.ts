import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import * as fc from "fast-check";
import { h } from "preact";
import { stackOf } from "../../lib/figure/list.ts";
import { PALETTE } from "../../lib/figure/palette.ts";
import { parseGrid } from "../../lib/maze/grid.ts";
import { MazePicture } from "../../lib/maze/ui/MazePicture.tsx";
import { drawScene } from "../../lib/share/ui/export/draw_scene.tsx";
import { standaloneSvg } from "../../lib/share/ui/standalone_svg.ts";
import { SEEDED } from "../support/mazes.ts";

await initWasm(Deno.readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

Deno.test("a picture stands alone in either theme, and its words are left as they are", () => {
  const words = 'fill="var(--ink)" <a class="x">';
  const picture = h(
    "div",
    null,
    h("svg", { class: "icon" }),
    h(
      "svg",
      { viewBox: "0 0 4 2", class: "picture", "aria-hidden": true },
      h("path", { d: "", stroke: "var(--grid)", "stroke-opacity": 0.5 }),
      h("text", { fill: "var(--ink)" }, words),
    ),
    h("svg"),
  );
  for (const [place, theme] of ["light", "dark"].entries()) {
    const { svg, width, height } = standaloneSvg(picture, theme);
    assert.deepEqual([width, height], [360, 180]);
    assert.ok(
      svg.endsWith(
        `<text fill="${
          PALETTE.ink[place]
        }">fill=&quot;var(--ink)&quot; &lt;a class=&quot;x&quot;></text></svg>`,
      ),
    );
    assert.match(svg, /<path stroke="#\w{6}" stroke-opacity="0.0\d">/);
  }
  assert.throws(
    () => standaloneSvg(h("svg", { viewBox: "0 0 1 1", fill: "var(--mauve)" })),
    /mauve/,
  );
});

Deno.test("a scene with any text in it is a file that a strict XML parser opens", async () => {
  const awkward = fc.constantFrom(
    "\x1b[31m",
    "\0",
    "\ud800",
    "\uffff",
    "<",
    "]]>",
    "&",
    '"',
    "\n",
    "</svg>",
    "あ",
    " ",
  );
  const text = fc.array(fc.oneof(awkward, fc.string()), { maxLength: 6 }).map((parts) =>
    parts.join("")
  );
  await fc.assert(
    fc.property(text, (text) => {
      const view = h("svg", { viewBox: "0 0 9 9", "aria-label": text }, h("text", null, text));
      const { svg, width } = drawScene({
        pictures: [{ view, label: text }],
        sentence: text,
        code: { lines: [[text, [text, "string"]]], current: [0] },
        values: [[text, text]],
        lists: [stackOf(text, text, [text])],
      }, { lang: "en", title: text, theme: "light" });
      const parsed = new Resvg(svg);
      assert.equal(parsed.width, width);
      parsed.free();
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

Deno.test("a maze that is all goals has no more elements than one with a single goal", () => {
  const elements = (cell) => {
    const maze = parseGrid(
      [`SG${cell.repeat(126)}`, ...Array(127).fill(cell.repeat(128))].join("-"),
    );
    return standaloneSvg(h(MazePicture, { maze })).svg.match(/<\w/g).length;
  };
  assert.ok(elements("G") <= elements("0"));
});

Deno.test("every colour that a view's attribute names is in the palette", () => {
  const root = new URL("../../", import.meta.url);
  const named = ["lib/", "islands/", "lessons/"].flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true }).filter((name) => name.endsWith(".tsx"))
      .flatMap((
        name,
      ) => [
        ...readFileSync(new URL(folder + name, root), "utf8").matchAll(
          /(?:fill|stroke)(?:=|: )"var\(--([\w-]+)\)"/g,
        ),
      ])
  ).map(([, name]) => name);
  assert.ok(named.length > 50);
  assert.deepEqual(named.filter((name) => !(name in PALETTE)), []);
});

Deno.test("an image folds a long line of code, and counts the lines that it leaves out", () => {
  const lines = Array.from({ length: 50 }, (_, at) => [at === 25 ? "q".repeat(250) : `line ${at}`]);
  const output = Array.from({ length: 30 }, (_, at) => `  #.${at}`).join("\n");
  const scene = { code: { lines, current: [25] }, values: [["Printed", output]] };
  const { svg } = drawScene(scene, { lang: "en", title: "Code", theme: "light" });
  assert.equal(svg.match(/q{2,}/g).join("").length, 250);
  assert.deepEqual(svg.match(/(?<=lines left out: )\d+/g), ["5", "5", "19"]);
  assert.ok(svg.includes(">  #.19<") && !svg.includes("#.18"));
});
