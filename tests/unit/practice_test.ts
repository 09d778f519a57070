import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import * as fc from "fast-check";
import { fnv1a } from "../../lib/hash.ts";
import { deal } from "../../lib/practice/deal.ts";
import { ALL_KINDS, KINDS, TOPICS } from "../../lib/practice/kinds.ts";
import { OPENING_SET, readSetLink, setQuery } from "../../lib/practice/link.ts";
import { dueKinds, nextSet } from "../../lib/practice/review.ts";
import { readRound, roundQuery } from "../../lib/practice/round.ts";
import { seededRandom } from "../../lib/random.ts";
import NARRATOR from "../../lib/practice/frontier/narrator.ts";
import { MAKERS, questionsOf } from "../support/practice.ts";
import { SOLVERS } from "../support/practice_oracles.ts";

const RUNS = { seed: 17, numRuns: Number(Deno.env.get("PRACTICE_RUNS") ?? 25) };
const make = (kind, seed, lang = "en") => MAKERS[kind](seededRandom(seed), lang, NARRATOR);
const itemsOf = (answer) => answer.match(/\(.*?\)|\S+/g);
const linkOf = (query) => readSetLink("en", new URLSearchParams(query));

/** Answers one slip away from the key. Each says something else than the key does. */
function slipsOf(kind, { form, key, shown }) {
  if (form.type === "choice") return form.options.map(([id]) => id).filter((id) => id !== key);
  if (form.type === "table") {
    const entries = key.split("~");
    return form.columns.flatMap((_, column) =>
      [
        ["", ""],
        ...shown.graph.nodes.flatMap((from) => [["99", from], [entries[2 * column], from]]),
      ]
        .map((pair) => entries.toSpliced(2 * column, 2, ...pair).join("~"))
    ).filter((answer) => answer.replaceAll(/[∞–]/g, "") !== key.replaceAll(/[∞–]/g, ""));
  }
  const size = shown.maze?.walls.length ?? (shown.graph ?? shown).nodes.length;
  const names = Array.from({ length: size }, (_, item) => form.press("", item));
  if (kind === "minimax") return [...names, "99"].filter((name) => name && name !== key);
  const items = key === "yes" ? [] : itemsOf(key);
  const isSet = kind === "cuts" || kind === "admissible";
  const others = names.filter((name, item) =>
    !isSet || !items.includes(name) && !shown.nodes?.[item].children.length
  );
  return [
    ...others.map((name) => [...items, name]),
    ...items.flatMap((
      _,
      at,
    ) => [items.toSpliced(at, 1), ...others.map((name) => items.with(at, name))]),
    ...isSet ? [] : items.slice(1).map((item, at) => items.toSpliced(at, 2, item, items[at])),
  ].map((slip) => slip.join(" ") || "none").filter((slip) => slip !== key);
}

for (const kind of ALL_KINDS) {
  Deno.test(`${kind} has one right answer, which an independent solver finds`, async () => {
    await fc.assert(
      fc.property(fc.integer(), (seed) => {
        const question = make(kind, seed);
        assert.deepEqual([...new Set(SOLVERS[kind](question))], [question.key]);
        assert.deepEqual(question.judge(question.key), { kind: "right" });
      }),
      RUNS,
    );
  });

  Deno.test(`${kind} turns down every slip with a reason, in both languages`, async () => {
    await fc.assert(
      fc.property(fc.integer(), (seed) => {
        const [en, ja] = [make(kind, seed), make(kind, seed, "ja")];
        assert.equal(ja.lab, en.lab);
        assert.equal(en.judge(ja.key).kind, "right");
        assert.doesNotMatch([en, ja].flatMap((each) => each.working()).join(), /^$|undefined|NaN/);
        for (const slip of slipsOf(kind, en)) {
          const verdicts = [en.judge(slip), ja.judge(slip)];
          assert.notEqual(verdicts[0].kind, "right", slip);
          assert.equal(verdicts[1].kind, verdicts[0].kind);
          assert.match(verdicts[1].text, /。$/);
          for (const { text } of verdicts) assert.doesNotMatch(text, /undefined|NaN|Infinity/);
        }
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 12) },
    );
  });
}

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)).replaceAll(
    " ",
    "　",
  );

Deno.test("an answer is right however it is typed", () => {
  const separators = [
    "",
    ",",
    ", ",
    "、",
    " -> ",
    "→",
    "-",
    "ー",
    ";",
    "・",
    "\t",
    " and ",
    "と",
    "/",
  ];
  for (const question of questionsOf("seed=typing&count=18")) {
    const { kind, form, key, judge } = question;
    if (form.type === "choice") continue;
    const items = itemsOf(key);
    const spellings = form.type === "table"
      ? ["", "inf", " - "].map((blank) => key.replace(/[∞–]/g, blank))
      : kind === "minimax"
      ? [
        key.replace("−", "-"),
        ` ${key} `,
        `A = ${key}`,
        `${key.replace("−", "ー")}です。`,
        `${key}.0`,
      ]
      : [
        ...separators.map((between) => items.join(between)),
        `[${items.join(", ")}].`,
        items.map((item, place) => `${place + 1}. ${item}`).join(" "),
        items.map((item, place) => "①②③④⑤⑥⑦⑧"[place] + item).join(""),
        key.replace(/[(),]/g, ""),
        key.replace(/\((\d), (\d)\)/g, "r$1c$2"),
        key.replace(/\((\d), (\d)\)/g, "$1行$2列"),
      ];
    for (const typed of spellings.flatMap((each) => [each, each.toLowerCase()])) {
      const wide = fullWidth(typed).replaceAll("～", "~");
      for (const each of [typed, wide]) assert.equal(judge(each).kind, "right", `${kind}: ${each}`);
    }
  }
});

Deno.test("whether h is admissible can be said in words, but a bare no is not enough", () => {
  const questions = questionsOf("seed=1&topics=admissible");
  const [sound, faulty] = [true, false].map((is) =>
    questions.find(({ key }) => is === (key === "yes"))
  );
  for (const yes of ["Yes.", "ｙ", "none", "はい", "なし", "yes, it is admissible", "許容的です"]) {
    assert.deepEqual([sound.judge(yes).kind, faulty.judge(yes).kind], ["right", "wrong"], yes);
  }
  for (const no of ["No", "いいえ、", "not admissible:", "許容的ではない"]) {
    assert.deepEqual([sound.judge(no).kind, faulty.judge(no).kind], ["unclear", "unclear"], no);
    assert.equal(faulty.judge(`${no} ${faulty.key}`).kind, "right", no);
  }
});

Deno.test("text that cannot be read is not counted as a try, and never throws", async () => {
  const questions = questionsOf("seed=2&count=18");
  for (const { kind, judge } of questions) {
    for (const typed of ["", "?", "わかりません"]) {
      assert.equal(judge(typed).kind, "unclear", `${kind}: ${typed}`);
    }
  }
  const maze = questions.find(({ kind }) => kind === "maze-bfs");
  assert.match(maze.judge("(1, -2)").text, /\(1, -2\) is outside the maze/);
  assert.match(maze.judge("(1, 2) (3").text, /its row and then its column/);
  const anyText = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^[A-O0-9~(), -]{0,30}$/),
  );
  await fc.assert(
    fc.property(anyText, (typed) => {
      for (const { judge, form } of questions) {
        assert.doesNotMatch(judge(typed).text ?? "", /undefined|NaN/);
        if (form.type === "line") {
          assert.ok(form.picks(form.press(typed, 1)).every((item) => item >= 0));
        }
      }
    }),
    RUNS,
  );
});

Deno.test("a seed's questions never change, since links and printed sheets name them", () => {
  const pins = (query, sheet) =>
    questionsOf(query, "en", sheet).map(({ kind, key, lab }) =>
      `${kind} ${key} ${lab.split("&algo")[0]}`
    );
  assert.deepEqual(pins("seed=7&count=4").map((pin) => pin.split(" /")[0]), [
    "level-order C H E G B D A F",
    "maze-dfs (0, 5) (0, 4) (2, 4) (3, 4) (4, 4)",
    "graph-bfs G A C B E H D F",
    "minimax 1",
  ]);
  const digests = [["count=20"], ["seed=3b&topics=graph,cuts&count=20&again=astar"], [
    "seed=7&count=18",
    2,
  ]]
    .map(([query, sheet]) => fnv1a(pins(query, sheet).join()));
  assert.deepEqual(digests, [860078898, 2358727269, 3321537027]);
});

Deno.test("topics take turns, and every sheet has the same kinds with its own questions", () => {
  const set = { ...OPENING_SET, count: 18 };
  const kinds = deal(set).map(({ kind }) => kind);
  assert.deepEqual(kinds.slice(0, 4).map((kind) => KINDS[kind].topic).sort(), TOPICS.toSorted());
  assert.deepEqual(kinds.toSorted(), ALL_KINDS.toSorted());
  assert.deepEqual(deal(set, 7).map(({ kind }) => kind), kinds);
  const labs = [0, 1, 2].flatMap((sheet) => questionsOf("topics=game", "en", sheet)).map((
    { lab },
  ) => lab);
  assert.equal(new Set(labs).size, 30);
});

Deno.test("every kind names a lesson that exists", () => {
  for (const { lesson } of Object.values(KINDS)) {
    assert.ok(existsSync(new URL(`../../lessons/${lesson}/lesson.ts`, import.meta.url)), lesson);
  }
});

Deno.test("a round comes back whole from its link", async () => {
  const status = fc.constantFrom("open", "right", "wrong", "retrying", "mended", "shown");
  const attempt = fc.record({ answer: fc.string({ unit: "grapheme" }), status }, {
    noNullPrototype: true,
  });
  const kinds = (minLength) => fc.subarray(ALL_KINDS, { minLength });
  await fc.assert(
    fc.property(
      kinds(1),
      kinds(0),
      fc.array(attempt, { minLength: 1 }),
      fc.nat(),
      (kinds, again, attempts, at) => {
        const set = { seed: "3年 b&組", kinds, again, count: attempts.length };
        const round = { set, attempts, at: at % (set.count + 1) };
        const params = new URLSearchParams(roundQuery(round));
        assert.deepEqual(readRound(linkOf(params).set, params), round);
      },
    ),
    RUNS,
  );
  for (const q of ["0", "1.5", "-1", "99", "x", "length"]) {
    assert.equal(readRound(OPENING_SET, new URLSearchParams({ q, marks: "?" })).at, 0);
  }
});

Deno.test("a link is read as people type it, or refused with its cause", () => {
  assert.equal(
    setQuery(linkOf("seed=+３Ｂ&topics=Cuts+TREE、minimax&count=５").set),
    "?seed=3b&topics=tree,game&count=5",
  );
  assert.match(linkOf("topics=maze,heaps").cause, /no topic “heaps”/);
  assert.match(linkOf("again=constructor").cause, /no topic/);
  for (const count of ["0", "21", "1e1", "-3"]) assert.match(linkOf({ count }).cause, /1 to 20/);
  assert.match(linkOf("students=51").cause, /1 to 50/);
  assert.match(linkOf({ seed: "x".repeat(41) }).cause, /at most 40/);
});

Deno.test("a kind that was missed comes back first, until it is right twice running", () => {
  const due = (...results) =>
    dueKinds(results.map(([kind, right]) => ({ value: { kind, right } })));
  const [miss, hit] = [["cuts", false], ["cuts", true]];
  assert.deepEqual(due(hit), []);
  assert.deepEqual(due(miss, hit, miss, ["astar", false], hit), ["astar", "cuts"]);
  assert.deepEqual(due(miss, hit, ["astar", true], hit), []);
  assert.deepEqual(dueKinds([{}, { value: null }, { value: { kind: "later", right: false } }]), []);

  const next = nextSet({ kinds: ALL_KINDS, count: 4 }, ["cuts", "astar", "mistake"]);
  assert.deepEqual(deal(next).slice(0, 2).map(({ kind }) => kind), ["astar", "cuts"]);
  assert.deepEqual(linkOf(setQuery(next)).set, next);
  assert.deepEqual(nextSet({ kinds: ["minimax"], count: 4 }, ["cuts"]).again, []);
});
