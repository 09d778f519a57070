import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { deal, randomOf } from "../../lib/practice/deal.ts";
import { kindsOf } from "../../lib/practice/kinds.ts";
import { MAKERS, questionsOf } from "../support/practice.ts";
import { html, request } from "../support/site.ts";

const count = (page, part) => page.split(part).length - 1;
const mainOf = (page) => page.match(/<main.*<\/main>/s)[0];
const linksIn = (page) => [...mainOf(page).matchAll(/href="([^"]+)"/g)].map(([, href]) => href);

Deno.test("the server draws a link's question and half-done answer, and its lab opens", async () => {
  for (const [place, { kind, ask, lab }] of questionsOf("seed=7&count=18", "ja").entries()) {
    const page = await html(`/ja/practice?seed=7&count=18&q=${place + 1}&a${place + 1}=<b>`);
    assert.ok(page.includes(`data-kind="${kind}"`) && page.includes(ask), kind);
    if (kind !== "mistake") assert.match(page, /value="&lt;b(>|&gt;)"/, kind);
    assert.ok(linksIn(page).includes(`/ja${lab}`.replaceAll("&", "&amp;")), kind);
    assert.equal((await request(`/ja${lab}`)).status, 200, lab);
  }
});

Deno.test("a bad link is refused with its cause on every practice page", async () => {
  for (const page of ["practice", "practice-set", "worksheet/practice"]) {
    assert.equal((await request(`/en/${page}`)).status, 200);
    for (const [query, cause] of [["topics=heaps", /no topic/], ["students=1e9", /1 to 50/]]) {
      const response = await request(`/en/${page}?${query}`);
      assert.equal(response.status, 400);
      assert.match(await response.text(), cause);
    }
  }
});

const answersIn = (page) => [...mainOf(page).matchAll(/<li>(.*?)<\/li>/g)].map(([, text]) => text);
const setIn = (page) => page.match(/set \d{4}/)[0];
const hrefOf = (page, action) =>
  page.match(`data-action="${action}" href="(.*?)"`)[1].replaceAll("&amp;", "&");

Deno.test("a seed's key answers each of its sheets, and says that it is not private", async () => {
  const query = "seed=secret&topics=tree,cuts&count=5&students=3";
  for (const [sheet, only] of [[1, ""], [2, "&sheet=2"], [3, "&sheet=3"]]) {
    const [paper, key] = await Promise.all(
      ["", "&answers=1"].map((part) => html(`/en/worksheet/practice?${query}${only}${part}`)),
    );
    const answers = questionsOf(query, "en", sheet).map(({ key }) => key);
    assert.deepEqual(answersIn(key), answers);
    assert.deepEqual([count(paper, `· Sheet ${sheet}`), count(paper, "<li data-kind")], [1, 5]);
    assert.ok(answers.every((answer) => !mainOf(paper).includes(answer)));
    assert.doesNotMatch(paper.match(/<article.*<\/article>/s)[0], /secret|href/);
    assert.deepEqual(linksIn(paper).map((href) => href.match(/&amp;sheet=(\d)$/)[1]), [
      "1",
      "2",
      "3",
    ]);
    assert.doesNotMatch(linksIn(paper).join(), /answers/);
    assert.equal(setIn(paper), setIn(key));
    assert.match(key, /key is not private/);
  }
  assert.match(await html(`/en/practice-set?${query}`), /key is not private/);
  assert.equal((await request(`/en/worksheet/practice?${query}&sheet=4`)).status, 400);
  const online = linksIn(await html(`/en/practice?${query}`));
  assert.deepEqual(online.filter((href) => /secret|answers/.test(href)), []);
});

Deno.test("nothing that a new set gives to students opens its key", async () => {
  const response = await request("/en/practice-set?topics=graph");
  assert.match(response.headers.get("cache-control"), /private/);
  const maker = await response.text();
  const [link, sheets, key] = ["try", "sheets", "key"].map((action) => hrefOf(maker, action));
  assert.notEqual(key, hrefOf(await html("/en/practice-set?topics=graph"), "key"));
  const [secret] = key.match(/(?<=teacher=)\w+/);
  const [paper, keyPage] = [await html(sheets), await html(key)];
  assert.equal(setIn(paper), setIn(keyPage));
  assert.ok(![link, sheets, paper, await html(link)].join().includes(secret));
  const withoutAnswers = await request(key.replace("&answers=1", ""));
  assert.equal(withoutAnswers.headers.get("location"), sheets);

  assert.equal((await request(`${sheets}&answers=1`)).status, 403);
  const [id] = sheets.match(/(?<=sheets=)\w+/);
  const [seed] = link.match(/seed=\d+/);
  for (const guess of [seed, `seed=${id}`, `seed=SHEETS-${id}`, `teacher=${id}`]) {
    const other = answersIn(await html(key.replace(`teacher=${secret}`, guess)));
    assert.equal(other.length, 10);
    assert.notDeepEqual(other, answersIn(keyPage), guess);
  }
  assert.match(await html(key.replace(secret, secret.slice(0, -1))), /cut off/);
});

Deno.test("a teacher's secret always stands for the same link and sheets", async () => {
  const secret = "0123456789abcdef0123";
  const hash = (use) => createHash("sha256").update(`${use}/${secret}`).digest("hex");
  const maker = await html(`/en/practice-set?teacher=${secret}&topics=tree&count=2`);
  const id = hash("sheets").slice(0, 20);
  const seed = 100_000 + parseInt(hash("link").slice(0, 8), 16) % 900_000;
  assert.ok(hrefOf(maker, "sheets").includes(`sheets=${id}&`));
  assert.ok(hrefOf(maker, "try").includes(`seed=${seed}&`));
  const set = { seed: `SHEETS-${id}`, kinds: kindsOf("tree"), count: 2, again: [] };
  assert.deepEqual(
    answersIn(await html(hrefOf(maker, "key"))),
    deal(set, 1).map((dealt) => MAKERS[dealt.kind](randomOf(dealt), "en").key),
  );
});
