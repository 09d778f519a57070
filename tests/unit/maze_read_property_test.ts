import assert from "node:assert/strict";
import * as fc from "fast-check";
import { EXPORT_FORMATS, exportMaze } from "../../lib/maze/export.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { formatGrid, readMaze, searchMaze } from "../../lib/maze/mod.ts";
import { MAX_TEXT } from "../../lib/maze/read/limits.ts";
import { anyCostMaze, anyMaze, SEEDED } from "../support/mazes.ts";
import { KINDS, SPELLINGS, spellingsIn } from "../support/spellings.ts";

Deno.test("every export reads back as the same maze, with no question", async () => {
  await fc.assert(
    fc.property(
      fc.oneof(anyMaze, anyCostMaze),
      fc.constantFrom(...EXPORT_FORMATS),
      (maze, format) => {
        const text = exportMaze(maze, format);
        assert.deepEqual(readMaze(text).maze, maze, text);
      },
    ),
    SEEDED,
  );
});

const markable = anyMaze.filter((maze) =>
  maze.rows > 1 && maze.cols > 1 && !formatGrid(maze).includes("X")
);
const dressing = fc.constantFrom(
  (text) => text,
  (text) => `\ufeffA maze\r\n\r\n${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  (text) => `\`\`\`\n${text}\n\`\`\`\nWhat is the shortest path?`,
  (text) => text.replace(/^/gm, "  "),
);

for (const [name, spell] of Object.entries(SPELLINGS)) {
  Deno.test(`any maze spelt as ${name} is read as itself`, async () => {
    await fc.assert(
      fc.property(markable, dressing, (maze, dress) => {
        const text = dress(spell(formatGrid(maze).split("-")));
        const result = readMaze(text);
        // Ones and zeros can make more sense the other way about, and with no floor a gap may be one.
        const fair = formatGrid(maze).includes("0") ? "polarity" : "split";
        if (result.question?.code !== fair) assert.deepEqual(result.maze, maze, text);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  Deno.test(`a row that loses a cell in ${name} is refused`, async () => {
    const lengthy = markable.filter(({ rows, cols }) => rows > 2 && cols > 2);
    await fc.assert(
      fc.property(lengthy, fc.nat(), (maze, pick) => {
        const rows = formatGrid(maze).split("-");
        rows[pick % maze.rows] = rows[pick % maze.rows].slice(1);
        assert.equal(readMaze(spell(rows)).status, "refused", spell(rows));
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });
}

Deno.test("where floor is left blank, no row or column of it is lost", async () => {
  const cellsOf = (row) => [...row].map((cell) => ({ 0: " ", 1: "#" })[cell] ?? cell);
  const rule = (rows) => `+${"-".repeat(rows[0].length)}+`;
  const spell = fc.constantFrom(
    (rows) => rows.map((row) => cellsOf(row).join("")),
    (rows) => rows.map((row) => cellsOf(row).join(",").replaceAll(" ", "")),
    (rows) => [rule(rows), ...rows.map((row) => `|${cellsOf(row).join("")}|`), rule(rows)],
    (rows) => [
      `|${" |".repeat(rows[0].length)}\n|${"---|".repeat(rows[0].length)}`,
      ...rows.map((row) => `| ${cellsOf(row).join(" | ")} |`),
    ],
  );
  const sparse = fc.tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 6 })).chain((
    [rows, cols],
  ) =>
    fc.array(fc.constantFrom(..."0001"), { minLength: rows * cols, maxLength: rows * cols })
      .map((cells) => cells.with(0, "S").with(-1, "G").join("").match(RegExp(`.{${cols}}`, "g")))
  );
  await fc.assert(
    fc.property(sparse, spell, (rows, spell) => {
      const text = spell(rows).join("\n");
      const { maze, question } = readMaze(text);
      // Spaces that could all be mere gaps are asked about.
      if (question?.code !== "split") assert.equal(maze && formatGrid(maze), rows.join("-"), text);
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

Deno.test("a stray character in a row never makes the row go missing", async () => {
  const roomy = markable.filter(({ rows, cols }) => rows > 2 && cols > 3);
  const spelling = fc.constantFrom(...Object.values(SPELLINGS));
  const stray = fc.constantFrom(..."?=:()[]{}\"'%/\\<>~!&qZ7あ");
  await fc.assert(
    fc.property(roomy, spelling, stray, fc.nat(), (maze, spell, symbol, pick) => {
      const rows = formatGrid(maze).split("-");
      const [row, at] = [pick % maze.rows, (pick >> 4) % maze.cols];
      rows[row] = rows[row].slice(0, at) + symbol + rows[row].slice(at + 1);
      // "# G = ." is a comment by any reading.
      fc.pre(!/^# .*=/m.test(spell(rows)));
      const read = readMaze(spell(rows)).maze ?? maze;
      assert.deepEqual([read.rows, read.cols], [maze.rows, maze.cols], spell(rows));
    }),
    { ...SEEDED, numRuns: 1200 },
  );
});

Deno.test("a cell or a symbol that is spoken of, in whatever words, is never passed over", async () => {
  const roomy = markable.filter(({ rows, cols, walls }) =>
    rows > 3 && cols > 3 && walls.includes(1)
  );
  const letters = fc.constantFrom(..."qzvkéñ", ..."стена", ..."벽길", ..."墙格");
  const word = fc.string({ unit: letters, minLength: 3, maxLength: 8 });
  const dress = fc.constantFrom(
    (grid, line) => `${line}\n\n${grid}`,
    (grid, line) => `${grid}\n\n${line}.`,
    (grid, line) => `${grid}\n# ${line}`,
  );
  const spelling = fc.constantFrom(SPELLINGS["spaced digits"], SPELLINGS.CSV);
  await fc.assert(
    fc.property(roomy, spelling, dress, word, word, fc.nat(), (maze, spell, dress, a, b, pick) => {
      const free = [...formatGrid(maze).replaceAll("-", "")].findIndex((one) => /\d/.test(one));
      const cell = `(${Math.floor(free / maze.cols)}, ${free % maze.cols})`;
      const text = dress(spell(formatGrid(maze).split("-")), `${a} ${pick % 2 ? cell : 1} ${b}`);
      assert.notEqual(readMaze(text).status, "read", text);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

Deno.test("an unknown word is asked about wherever it stands, however plain the maze", async () => {
  const word = fc.stringMatching(/^([qzvj][aeiou]){3}$|^[стенаж]{6}$|^[벽길墙格]{2}$/u);
  const places = fc.constantFrom(
    (grid, word) => `${word}: my maze\n\n${grid}`,
    (grid, word) => `${grid}\n\nFind the ${word} path.`,
    (grid, word) => `${grid}\nif maze[r][c] == "#":\n    continue  # the ${word}`,
    (grid, word) => `${grid}\n${word} = True`,
    (grid, word) => `${grid}\nsolve(maze, "${word}")`,
    (grid, word) => `# = wall, ${word}\n\n${grid}`,
  );
  const spelling = fc.constantFrom(SPELLINGS.characters, SPELLINGS["nested lists"]);
  await fc.assert(
    fc.property(markable, spelling, places, word, (maze, spell, place, word) => {
      const text = place(spell(formatGrid(maze).split("-")), word);
      assert.notEqual(readMaze(text).status, "read", text);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

Deno.test("any list of walls with its size and ends is read as its maze", async () => {
  const walled = markable.filter(({ walls, goals }) => walls.includes(1) && goals.length === 1);
  await fc.assert(
    fc.property(walled, (maze) => {
      const { rows, cols, start, goals: [goal] } = maze;
      const walls = [...maze.walls.keys()].filter((at) => maze.walls[at])
        .map((at) => `(${Math.floor(at / cols)}, ${at % cols})`);
      const text =
        `rows = ${rows}\ncols = ${cols}\nwalls = [${walls}]\nstart = (${start})\nend = (${goal})`;
      assert.deepEqual(readMaze(text, { accept: rows !== cols }).maze, maze, text);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

Deno.test("any text gives a sound maze, a question that can be answered, or a refusal", async () => {
  const samples = KINDS.flatMap(spellingsIn).map(({ text }) => text);
  const unit = fc.constantFrom(..."01SG#. \n\t,;[](){}\"'|+-_=2█😀", "start", "...", '"""');
  const mangled = fc.tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(9), fc.string({ unit }))
    .map(([text, at, cut, extra]) =>
      text.slice(0, at % text.length) + extra + text.slice(at % text.length + cut)
    );
  const texts = fc.oneof(
    mangled,
    fc.string({ unit, maxLength: 60 }),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.property(texts, (text) => {
      let result = readMaze(text);
      if (result.status === "ask") result = readMaze(text, { grid: 0 });
      if (result.status === "ask") {
        const { split, symbols } = result.reading;
        const roles = Object.fromEntries(symbols.map(({ symbol }) => [symbol, "floor"]));
        result = readMaze(text, { split, roles, start: [0, 0], goal: [0, 0], accept: true });
        assert.equal(result.status, "read");
      }
      if (result.status === "refused") return assert.ok(result.refusal.code);
      assert.equal(result.maze.walls.length, result.maze.rows * result.maze.cols);
      assert.ok(searchMaze(result.maze, "bfs").taken > 0);
    }),
    { ...SEEDED, numRuns: 1200 },
  );
});

Deno.test("the limits are 2,048 cells a side and 32 MB", () => {
  const open = (rows, cols) => generateMaze({ generator: "random", rows, cols, seed: 1 });
  for (const format of EXPORT_FORMATS) {
    for (const maze of [open(2048, 3), open(3, 2048)]) {
      assert.deepEqual(readMaze(exportMaze(maze, format)).maze, maze);
    }
    for (const maze of [open(2049, 3), open(3, 2049), open(9000, 3), open(3, 9000)]) {
      assert.equal(readMaze(exportMaze(maze, format)).refusal.code, "tooLarge");
    }
  }
  assert.equal(readMaze(" ".repeat(MAX_TEXT + 1)).refusal.code, "tooMuchText");
  assert.equal(readMaze("[".repeat(200_000)).refusal.code, "tooManyPieces");
});
