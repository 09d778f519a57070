import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mergeBackup, writeBackup } from "../../lib/saved/backup.ts";
import { openDesk } from "../../lib/saved/desk.ts";
import { keepText } from "../../lib/saved/kept_text.ts";
import { addRecord, readRecords } from "../../lib/saved/records.ts";
import { listWorks } from "../../lib/saved/works.ts";
import { cleanSource } from "../../lib/python/clean_source.ts";
import { readSubmission } from "../../lib/python/submission.ts";
import { memoryStore } from "../support/storage.ts";
import { holding, holds, mostly, shelf, stored, word } from "../support/damaged.ts";

holds("a maze can be saved whatever storage held", shelf, (saved) => {
  const store = holding("mazes", saved);
  const before = listWorks(store).length;
  openDesk(store, memoryStore(), "maze").save("S000000G");
  const works = listWorks(store);
  assert.equal(works.length, before + 1);
  assert.ok(works.some(({ versions }) => versions[0].content === "S000000G"));
  for (const { versions } of works) assert.ok(new Date(versions[0].time).toISOString());
});

holds(
  "progress can be added to whatever storage held",
  stored({ solved: fc.array(fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 1 }))) }),
  (saved) => {
    const store = holding("progress", saved);
    addRecord(store, "solved", "new");
    const solved = readRecords(store, "solved").map(({ id }) => id);
    assert.ok(solved.includes("new"));
    assert.ok(solved.every((id) => typeof id === "string"));
  },
);

holds(
  "an import's draft is text whatever storage held",
  mostly(stored({ text: fc.oneof(fc.string(), fc.jsonValue()) }).map((it) => JSON.stringify(it))),
  (saved) => {
    const text = keepText(memoryStore({ "tansaku.maze-import": saved }), memoryStore(), "maze")
      .load();
    assert.ok(text === "" || (typeof text === "string" && text === JSON.parse(saved).text));
  },
);

holds(
  "any saved draft is text, and cleaning it keeps every line where it was",
  word(
    'x = 1\0{"input":"3","choices":{"path":"any"}}',
    "```python\r\n  print(“a”)\r\n```",
    ">>> if x:\n...\ty（）\n%time z",
  ),
  (content) => {
    const { source, input = "", expected = "", choices = {} } = readSubmission(content);
    assert.ok(content.startsWith(source));
    for (const text of [input, expected, ...Object.values(choices)]) {
      assert.equal(typeof text, "string");
    }
    assert.equal(cleanSource(source).split("\n").length, source.split(/\r\n?|\n/).length);
  },
);

function storeWith(content) {
  const store = memoryStore();
  openDesk(store, memoryStore(), "maze").save(content);
  addRecord(store, "solved", content);
  return store;
}

const backup = JSON.parse(writeBackup(storeWith("S0000G")));
const backupKey = word(...Object.keys(backup.items), "mazes", "progress", "code.maze");
holds(
  "no backup file changes what is saved already",
  mostly(
    fc.dictionary(
      backupKey,
      fc.oneof(fc.constantFrom(...Object.values(backup.items)), shelf, fc.jsonValue()),
      { maxKeys: 4 },
    ).map((items) => JSON.stringify({ ...backup, items })),
  ),
  (text) => {
    const store = storeWith("S00G");
    const before = Object.entries(store.storage);
    mergeBackup(store, text);
    for (const [key, value] of before) assert.equal(store.storage[key], value);
    assert.ok(listWorks(store).some(({ versions }) => versions[0].content === "S00G"));
  },
);
