import assert from "node:assert/strict";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { describeNode } from "../../lib/game/mod.ts";
import { anyMoves, naiveLevels, naiveTree, NODES_PER_DEPTH } from "../support/games.ts";
import { SEEDED } from "../support/mazes.ts";
import { request } from "../support/site.ts";

const openApi = await (await request("/api/openapi.json")).json();
const ajv = new Ajv2020({ strictSchema: false, formats: { uri: (text) => URL.canParse(text) } });
ajv.addSchema(openApi, "api");

/** Gets an answer, and holds its status, type and body to the OpenAPI document. */
async function get(path) {
  const response = await request(path);
  const [, , endpoint, moves] = new URL(path, "http://x").pathname.split("/");
  const { responses } = openApi.paths[`/api/${endpoint}${moves ? "/{moves}" : ""}`].get;
  const { $ref } = responses[response.status].content[response.headers.get("content-type")].schema;
  const body = await response.json();
  assert.ok(ajv.validate(`api${$ref}`, body), ajv.errorsText());
  return { status: response.status, body };
}

Deno.test("the OpenAPI document is valid, and states the limits that requests meet", async () => {
  const validator = new Validator();
  assert.deepEqual(await validator.validate(structuredClone(openApi)), { valid: true });
  assert.equal(validator.version, "3.1");
  const limit = openApi.paths["/api/nodes"].get.parameters.find(({ name }) => name === "limit");
  assert.deepEqual(limit.schema, { type: "integer", minimum: 1, maximum: 1000, default: 50 });
  assert.equal(ajv.validate("api#/components/schemas/Tree", { moves: "4" }), false);
});

Deno.test("a subtree is the naive one, cut off where asked", async () => {
  const expected = (node, plies) => ({
    ...describeNode(node.moves),
    ...(plies || node.result) && { children: node.children.map((c) => expected(c, plies - 1)) },
  });
  await fc.assert(
    fc.asyncProperty(anyMoves(), fc.nat(3), async (moves, plies) => {
      const { body } = await get(`/api/tree/${moves}?plies=${plies}`);
      assert.deepEqual(body, expected(naiveTree(moves, moves.length + plies), plies));
    }),
    { ...SEEDED, numRuns: 100 },
  );
  assert.deepEqual((await get("/api/tree")).body, expected(naiveTree("", 2), 2));
  assert.deepEqual(await get("/api/tree/４,%20０?plies=１"), await get("/api/tree/40?plies=1"));
});

Deno.test("a subtree over 5,000 nodes is refused, with the most plies that fit", async () => {
  for (const [moves, maxPlies] of [["", 4], ["4", 4], ["40", 5]]) {
    const { status, body } = await get(`/api/tree/${moves}?plies=${maxPlies + 1}`);
    assert.deepEqual([status, body.maxPlies], [400, maxPlies]);
    assert.match(body.detail, new RegExp(`fit .* plies=${maxPlies}`));
    assert.equal((await get(`/api/tree/${moves}?plies=${maxPlies}`)).status, 200);
  }
  assert.equal((await get("/api/tree/408?plies=99")).status, 200);
});

Deno.test("node lists have a page for each depth that has nodes, or the one asked for", async () => {
  const shape = async (path) =>
    (await get(path)).body.levels.map(({ depth, total, nodes }) => [depth, total, nodes.length]);
  assert.deepEqual(
    await shape("/api/nodes?depth=&offset=0"),
    NODES_PER_DEPTH.map((total, depth) => [depth, total, Math.min(total, 50)]),
  );
  assert.deepEqual(await shape("/api/nodes/032547"), [[6, 1, 1], [7, 3, 3]]);
  assert.deepEqual(await shape("/api/nodes/032547?depth=9"), [[9, 0, 0]]);
  assert.deepEqual(await shape("/api/nodes/40?depth=1"), [[1, 0, 0]]);
  assert.deepEqual(await shape("/api/nodes?depth=8&offset=200447"), [[8, 200448, 1]]);
  assert.deepEqual(await shape("/api/nodes?depth=8&offset=99999999999"), [[8, 200448, 0]]);
});

Deno.test("following next gives a whole depth once, in breadth-first order", async () => {
  const nodes = [];
  for (let next = "/api/nodes/40?depth=7&limit=500"; next;) {
    const [level] = (await get(next)).body.levels;
    nodes.push(...level.nodes);
    next = level.next;
  }
  assert.deepEqual(nodes, naiveLevels(naiveTree("40"))[5].map(({ moves }) => describeNode(moves)));
});

Deno.test("errors name their cause", async () => {
  const cases = [
    ["/api/tree/44", 404, /^Move 2 .* already taken/],
    ["/api/tree/49", 404, /^Move 2 .* not a cell/],
    ["/api/nodes/013265", 404, /^Move 6 .* over after move 5/],
    ["/api/tree/%E0%A4%A", 404, /^Move 1 .* not a cell/],
    ["/api/tree?plies=-1", 400, /^plies must be a whole number, 0 or more; got "-1"/],
    ["/api/tree?plies=1.5", 400, /^plies must be a whole number/],
    ["/api/tree?plies=1&plies=2", 400, /^plies must be given once/],
    ["/api/nodes?depth=10", 400, /^depth must be a whole number from 0 to 9; got "10"/],
    ["/api/nodes?limit=0", 400, /^limit .* from 1 to 1000/],
    ["/api/nodes?limit=1001", 400, /^limit .* from 1 to 1000/],
    [`/api/nodes?offset=${"9".repeat(400)}`, 400, /^offset must be .{0,100}$/],
  ];
  for (const [path, expected, cause] of cases) {
    const { status, body } = await get(path);
    assert.deepEqual([status, body.status], [expected, expected], path);
    assert.match(body.detail, cause);
  }
  for (const path of ["/api/trees", "/api/tree/4/0"]) {
    const response = await request(path);
    assert.equal(response.status, 404);
    assert.equal(response.headers.get("content-type"), "application/problem+json");
    assert.equal((await response.json()).code, "no-such-endpoint");
  }
});

Deno.test("any move list and query gets an answer that the document describes", async () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.nat(12).map(String), anyMoves());
  const query = fc.dictionary(fc.constantFrom("plies", "depth", "offset", "limit", "other"), text);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("tree", "nodes"), text, query, async (name, moves, query) => {
      fc.pre(!/^\.+$/.test(moves));
      await get(`/api/${name}/${encodeURIComponent(moves)}?${new URLSearchParams(query)}`);
    }),
    SEEDED,
  );
});

Deno.test("any site may read, and nobody may write", async () => {
  const answers = {
    200: await request("/api/tree/4"),
    404: await request("/api/tree/44"),
    204: await request("/api/tree/4", { method: "OPTIONS" }),
    405: await request("/api/tree/4", { method: "POST" }),
  };
  for (const [expected, { status, headers }] of Object.entries(answers)) {
    assert.equal(status, Number(expected));
    assert.equal(headers.get("access-control-allow-origin"), "*");
  }
  assert.equal(answers[204].headers.get("access-control-allow-headers"), "*");
  assert.equal(answers[405].headers.get("allow"), "GET, HEAD, OPTIONS");
  assert.ok(ajv.validate("api#/components/schemas/Problem", await answers[405].json()));
});

Deno.test("answers are tagged, compressed, cacheable and open to HEAD", async () => {
  const path = "/api/tree/8?plies=3";
  const plain = await request(path);
  const etag = plain.headers.get("etag");
  assert.match(plain.headers.get("cache-control"), /public.*s-maxage/);

  const unchanged = await request(path, { headers: { "if-none-match": etag } });
  assert.equal(unchanged.status, 304);
  assert.equal(unchanged.headers.get("access-control-allow-origin"), "*");

  const head = await request(path, { method: "HEAD" });
  assert.deepEqual([head.status, head.headers.get("etag"), await head.text()], [200, etag, ""]);

  const gzipped = await request(path, { headers: { "accept-encoding": "gzip" } });
  assert.match(gzipped.headers.get("vary"), /accept-encoding/i);
  const unpacked = new Response(gzipped.body.pipeThrough(new DecompressionStream("gzip")));
  assert.equal(await unpacked.text(), await plain.text());
});

Deno.test("the examples in docs/api.md answer as shown", async () => {
  const page = await Deno.readTextFile(new URL("../../docs/api.md", import.meta.url));
  const examples = [...page.matchAll(/^curl '(.+)'\s+```\s+```json([^`]+)```/gm)];
  assert.equal(examples.length, page.match(/^curl /gm).length);
  const fieldsShown = (actual, shown) =>
    Array.isArray(actual)
      ? actual.map((item, index) => fieldsShown(item, shown[index]))
      : shown instanceof Object
      ? Object.fromEntries(Object.keys(shown).map((k) => [k, fieldsShown(actual[k], shown[k])]))
      : actual;
  for (const [, url, json] of examples) {
    const shown = JSON.parse(json);
    assert.deepEqual(fieldsShown((await get(url)).body, shown), shown);
  }
});
