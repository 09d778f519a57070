// The text readers and their formats, moves, boards, figures' fields and the API's queries have
// theirs beside their other tests.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { explainGameError } from "../../lib/game/explain_error.ts";
import { openTreeLink } from "../../lib/game/open_link.ts";
import { treePath } from "../../lib/game/tree_path.ts";
import { describeLinkError } from "../../lib/graph/errors/describe.ts";
import * as graphLab from "../../lib/graph/lab/query.ts";
import { LANGS } from "../../lib/i18n.ts";
import { handedText, handOverLink } from "../../lib/import/hand_over.ts";
import { likelyLab } from "../../lib/import/likely_lab.ts";
import { GENERATORS } from "../../lib/maze/generate.ts";
import { openAddress } from "../../lib/maze/lab/address.ts";
import { describeLabError } from "../../lib/maze/lab/page/describe_error.ts";
import { readLabQuery } from "../../lib/maze/lab/query.ts";
import { MODES } from "../../lib/maze/lab/setup.ts";
import { writeCompact } from "../../lib/maze/link/compact.ts";
import { readLink } from "../../lib/maze/link/mod.ts";
import { isOpen } from "../../lib/maze/maze.ts";
import { searchMaze } from "../../lib/maze/mod.ts";
import { describeLinkError as describeTreeLink } from "../../lib/minimax/errors/describe.ts";
import * as minimaxLab from "../../lib/minimax/lab/query.ts";
import { solveInput } from "../../lib/minimax/lab/solve_input.ts";
import { checkAnswers } from "../../lib/minimax/mod.ts";
import { deal } from "../../lib/practice/deal.ts";
import { readSetLink } from "../../lib/practice/link.ts";
import { readRound, roundQuery } from "../../lib/practice/round.ts";
import { classQuery, readClassSet } from "../../lib/practice/set/class_set.ts";
import { freshSecret, sheetsIdOf } from "../../lib/practice/set/secret.ts";
import { openDesk } from "../../lib/saved/desk.ts";
import { isTaskName } from "../../lib/python/job.ts";
import { packCode, unpackCode } from "../../lib/python/packed_code.ts";
import { readCodeQuery } from "../../lib/python/query.ts";
import { anyMoves } from "../support/games.ts";
import { byName } from "../support/graphs.ts";
import { anyCostMaze } from "../support/mazes.ts";
import { memoryStore } from "../support/storage.ts";
import { holding, holds, link, mostly, shelf, word } from "../support/damaged.ts";

const queryOf = (values) =>
  fc.record(values, { requiredKeys: [] }).map((query) => new URLSearchParams(query));
function assertWorded(describe) {
  for (const lang of LANGS) assert.match(describe(lang), /^(?![^]*(undefined|NaN))[^]{10}/);
}

function assertOpenedOrExplained({ ok, maze, error }) {
  if (!ok) return assertWorded((lang) => describeLabError(lang, error));
  assert.equal(maze.walls.length, maze.rows * maze.cols);
  assert.ok(maze.goals.length > 0 && [maze.start, ...maze.goals].every((end) => isOpen(maze, end)));
  assert.ok(searchMaze(maze, "bfs").taken > 0);
}

/** Gives any body the right checksum, so that what lies behind that check is reached. */
function sealed(body) {
  const hash = [...body].reduce((h, c) => Math.imul(h ^ c.charCodeAt(0), 16777619), 2166136261);
  return `${body}.${(hash >>> 0).toString(36).padStart(7, "0")}`;
}

const secret = "0123456789abcdef".repeat(4).slice(0, freshSecret().length);
const side = fc.oneof({ arbitrary: fc.nat(9), weight: 6 }, fc.constantFrom(2048.5, 2049, 1e20));
holds(
  "a link with a true checksum and any fields is a maze or a named error",
  side,
  side,
  fc.oneof(fc.constantFrom(...GENERATORS), fc.stringMatching(/^[0-9z]{0,2}(_[0-9]?){0,3}$/)),
  fc.stringMatching(/^[\w-]{0,20}$/),
  (rows, cols, subject, data) =>
    assertOpenedOrExplained(readLink(sealed(`v1.${rows}x${cols}.${subject}.${data}`))),
);

holds(
  "a link with a true checksum and any costs is a maze or a named error",
  anyCostMaze.map((maze) => writeCompact(maze).split(".")).filter(([version]) => version === "v2"),
  fc.stringMatching(/^[0-9z]{0,2}(_[0-9z]{0,2}){0,4}$/),
  fc.stringMatching(/^[\w-]{0,20}$/),
  (fields, costs, data) => {
    const opened = readLink(sealed([...fields.slice(0, 4), costs, data].join(".")));
    assertOpenedOrExplained(opened);
    assert.ok(opened.maze?.costs?.every((cost) => cost >= 1) ?? true);
  },
);

holds(
  "any lab address, with anything saved, opens a maze or names its fault",
  queryOf({
    grid: link,
    from: word("a", "fragment"),
    algo: word(...MODES),
    step: word("3", "end"),
    show: word("path-tree"),
  }),
  queryOf({ grid: link }),
  shelf,
  (params, fragment, saved) => {
    const read = readLabQuery(params);
    if (!read.ok) return assertOpenedOrExplained(read);
    const { algo, step } = read.query;
    assert.ok(MODES.includes(algo) && (step === "end" || (Number.isInteger(step) && step >= 0)));
    const url = new URL(`http://localhost/?${params}#${fragment}`);
    const opened = openAddress(
      url,
      read.query,
      openDesk(holding("mazes", saved), memoryStore(), "maze"),
    );
    if (opened) assertOpenedOrExplained(opened);
    else assert.ok(!params.has("grid") && !fragment.has("grid") && !params.get("from"));
  },
);

holds(
  "any explorer link leads to a view",
  mostly(anyMoves()),
  queryOf({
    board: word("x--/-o-/---"),
    order: word("dfs"),
    ...Object.fromEntries(["step", "plies", "depth", "from"].map((name) => [name, word("1", "9")])),
  }),
  (moves, query) => {
    const opened = openTreeLink("en", moves, query);
    if (opened.error) assertWorded((lang) => explainGameError(lang, opened.error));
    const path = opened.path ?? treePath("en", opened.view ?? opened.nearest);
    const { pathname, searchParams } = new URL(path, "http://localhost");
    assert.equal(openTreeLink("en", pathname.split("/")[3] ?? "", searchParams).kind, "view");
  },
);

holds(
  "any query of the code page gives a task or a cause",
  queryOf({
    task: word("maze", "tree"),
    listing: word("maze_dfs"),
    grid: link,
    moves: mostly(anyMoves()),
    path: word("any"),
  }),
  (query) => {
    const read = (lang) => readCodeQuery(lang, query, ["maze_dfs"]);
    const { cause, task, grid, moves } = read("en");
    if (cause) return assertWorded((lang) => read(lang).cause);
    assert.ok(isTaskName(task) && readLink(grid).ok && /^[0-8]*$/.test(moves));
  },
);

holds(
  "a code link opens as its own code or not at all",
  fc.string({ unit: "grapheme" }).chain((source) =>
    fc.tuple(fc.constant(source), mostly(fc.constant(packCode(source))))
  ),
  async ([source, packed]) => {
    const opened = await unpackCode(packed);
    if (opened.ok || packed === packCode(source)) assert.equal(opened.source, source);
    else assert.ok(["damaged", "newerVersion"].includes(opened.error));
  },
);

holds(
  "any graph link is searched and can be saved, or names its fault",
  queryOf({
    edges: word('A-B:4,B>C:0.5,C--A,"x,y"->A:1e3,D', "A-A,A-B:0,B-C,A-B:2"),
    start: word("A", "C"),
    goal: word("C", "B,C"),
    h: word("A:3,B:inf"),
    at: word("A:0:0,B:-40:90"),
    algo: word("astar", "dfs"),
    step: word("3", "end"),
  }),
  (query) => {
    const { ok, error, graph, view } = graphLab.readLabQuery(query);
    if (!ok) return assertWorded((lang) => describeLinkError(lang, error));
    if (!graph) return assert.ok(!query.has("edges"));
    assert.equal(graphLab.searchAs(graph, view).taken > 0, graph.nodes.length > 0);
    const saved = graphLab.readLabQuery(new URLSearchParams(graphLab.contentOf(graph)));
    assert.deepEqual(byName(saved.graph), byName(graph));
  },
);

holds(
  "any minimax link is solved and has its entries checked, or names its fault",
  queryOf({
    tree: word("[[3,12],[2,-inf]]", 'min[a=[1,2.5],chance[1/4:8,0.75:"b c"=4]]', "A(B(1 2) 3)"),
    root: word("min"),
    algo: word("minimax", "alphabeta"),
    mode: word("try", "watch"),
    sort: word("worst"),
    work: word("0_3_inf_≥3~1_-∞_1/3_3~5____x"),
  }),
  (query) => {
    const { ok, error, input, view } = minimaxLab.readLabQuery(query);
    if (!ok) return assertWorded((lang) => describeTreeLink(lang, error));
    if (!input) return;
    const solution = solveInput(input, view);
    assert.ok(!Number.isNaN(solution.value));
    assert.match(checkAnswers(solution, input.answers).status, /^(right|wrong|unfinished)$/);
  },
);

holds(
  "any class's link names a set that its own link names again, or its fault",
  queryOf({
    seed: word("3B"),
    teacher: word(secret),
    sheets: word(sheetsIdOf(secret)),
    students: word("30"),
  }),
  (query) => {
    const set = readClassSet("en", query);
    if (set.cause) return assertWorded((lang) => readClassSet(lang, query).cause);
    assert.deepEqual(readClassSet("en", new URLSearchParams(classQuery(set))), set);
  },
);

holds(
  "any text is offered to a lab or to none, and is handed over as it is",
  word("A -> B\nB -> C", "[[3, 12], [2, 4]]", "S.#\n..#\n#.G"),
  (text) => {
    const lab = likelyLab(text) ?? "maze";
    const { href } = handOverLink("en", lab, text);
    assert.equal(handedText(new URL(href, "http://localhost")), text.toWellFormed());
  },
);

holds(
  "any practice link deals its questions and keeps its answers, or names its fault",
  queryOf({
    seed: word("3B"),
    topics: word("tree,cuts", "graph"),
    again: word("cuts"),
    count: word("4", "20"),
    students: word("30"),
    q: word("2", "end"),
    marks: word("rwms"),
    a1: word("A B C"),
  }),
  (query) => {
    const { ok, set } = readSetLink("en", query);
    if (!ok) return assertWorded((lang) => readSetLink(lang, query).cause);
    assert.equal(deal(set, 0).length, set.count);
    const round = readRound(set, query);
    assert.ok(Number.isInteger(round.at) && round.at >= 0 && round.at <= set.count);
    const written = new URLSearchParams(roundQuery(round));
    assert.deepEqual(readRound(readSetLink("en", written).set, written), round);
  },
);
