import assert from "node:assert/strict";
import { html, request } from "../support/site.ts";

const TRIANGLE = "edges=A-B:4,B-C:1,A-C:7&start=A&goal=C";
const resultIn = (page) =>
  page.match(/"graph-result" data-steps="(.*?)" data-cost="(.*?)"/).slice(1).join(" ");

Deno.test("the server searches a link's graph under the link's rules", async () => {
  const links = {
    [`${TRIANGLE}&algo=dijkstra`]: "2 5",
    [`${TRIANGLE}&algo=bfs`]: "1 7",
    [`${TRIANGLE}&algo=BFS%20&step=１`]: "1 7",
    [`${TRIANGLE}&algo=ｄｉｊｋｓｔｒａ&step=`]: "2 5",
    [`${TRIANGLE}&algo=dijkstra&test=add`]: "1 7",
    [`${TRIANGLE}&algo=astar&h=B:9`]: "1 7",
    "edges=A>B,C>B&start=A&goal=C": "unreachable unreachable",
    "edges=A-B:0.1,B-C:0.2&goal=C": "2 0.3",
    "edges=A-B,C&goal=C&algo=dfs&repeats=always": "unreachable unreachable",
    "edges=": "unreachable unreachable",
  };
  for (const [query, expected] of Object.entries(links)) {
    for (const path of ["/en/graph", "/ja/embed/graph"]) {
      assert.equal(resultIn(await html(`${path}?${query}`)), expected, query);
    }
  }
});

Deno.test("a bad link is refused with its cause, and names stay text", async () => {
  const causes = {
    "edges=A-B:-1": /negative cost.*Bellman/,
    "edges=A-B&goal=Z": /“Z”, which is not a node/,
    "edges=A-B&algo=fast": /“fast” is not a value/,
  };
  for (const [query, cause] of Object.entries(causes)) {
    const response = await request(`/en/graph?${query}`);
    assert.equal(response.status, 400);
    assert.match(await response.text(), cause);
  }
  const page = await html(
    `/en/graph?${new URLSearchParams({ edges: '"</script><b>"-B', step: "end" })}`,
  );
  assert.ok(!page.includes("</script><b>") && page.includes("&lt;/script>&lt;b>"));
});

Deno.test("a graph has a card, and a worksheet whose key alone has the answers", async () => {
  const card = await request(`/ja/card/graph?${TRIANGLE}`);
  assert.equal(card.headers.get("content-type"), "image/png");
  const sheet = await html(`/en/worksheet/graph?${TRIANGLE}`);
  const key = `/en/worksheet/graph?${TRIANGLE}&answers=1`;
  assert.ok(!sheet.includes("B(4), C(7)") && !sheet.includes("A → B → C"));
  assert.match(await html(key), /B\(4\), C\(7\).*A → B → C/s);
  const long = Array.from({ length: 30 }, (_, at) => `${at}-${at + 1}`).join();
  assert.equal((await request(`/en/worksheet/graph?edges=${long}`)).status, 400);
});
