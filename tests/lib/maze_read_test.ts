import assert from "node:assert/strict";
import { LANGS } from "../../lib/i18n.ts";
import { formatGrid, readMaze } from "../../lib/maze/mod.ts";
import { describeQuestion, describeRefusal } from "../../lib/maze/read/messages.ts";
import { spellingsIn } from "../support/spellings.ts";

function outcomeOf({ status, maze, question, refusal }) {
  if (status === "read") return formatGrid(maze);
  for (const lang of LANGS) {
    const sentence = question ? describeQuestion(lang, question) : describeRefusal(lang, refusal);
    assert.doesNotMatch(sentence, /undefined|NaN/);
  }
  return question ? `ask ${question.code}` : `refused ${refusal.code} ${refusal.line ?? ""}`.trim();
}

for (const kind of ["code", "tables", "drawings"]) {
  Deno.test(`mazes written as ${kind} are read, asked about or refused`, () => {
    const wrong = spellingsIn(kind).flatMap(({ title, outcome, text }) =>
      [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, text.trimEnd()]
        .map((saved) => outcomeOf(readMaze(saved)))
        .filter((got) => got !== outcome)
        .map((got) => `${title}: expected ${outcome}, got ${got}`)
    );
    assert.deepEqual([...new Set(wrong)], []);
  });
}
