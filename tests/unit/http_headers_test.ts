// Each response here has the shape that Fresh 2.3 gives it, with no help from host/.
import assert from "node:assert/strict";
import { outerMiddleware } from "../../lib/http/outer_middleware.ts";
import { applyPolicy } from "../../lib/http/policy.ts";

const at = (path) => new URL(path, "https://tansaku.test");

async function fileHeaders(path, status = 200) {
  const headers = { "cache-control": "no-cache, no-store, max-age=0, must-revalidate" };
  const next = () => Promise.resolve(new Response(null, { status, headers }));
  const outer = outerMiddleware({ "/assets/python/": "default-src 'none'" });
  const response = await outer({ req: new Request(at(path)), url: at(path), next });
  return ["cache-control", "content-security-policy"].map((name) => response.headers.get(name));
}

Deno.test("a static file gets its caching and its policy on any host", async () => {
  const [year, site] = [
    "public, max-age=31536000, immutable",
    "default-src 'self'; script-src 'self'",
  ];
  assert.deepEqual(await fileHeaders("/assets/python/a.js"), [year, "default-src 'none'"]);
  assert.deepEqual(await fileHeaders("/assets/python/a.js", 304), [year, "default-src 'none'"]);
  assert.deepEqual(await fileHeaders("/assets/a.js?__frsh_c=1"), [year, site]);
  assert.deepEqual(await fileHeaders("/sw.js"), ["public, max-age=0, must-revalidate", site]);
  assert.deepEqual(await fileHeaders("/assets/gone.js", 404), ["no-store", site]);
});

Deno.test("a page's policy lets in Fresh's own inline script, and an embed can be framed", () => {
  const policyOf = (path) => {
    const response = new Response("", { headers: { "content-type": "text/html" } });
    response[Symbol.for("__freshNonce")] = "abc";
    applyPolicy(response, at(path));
    return response.headers.get("content-security-policy");
  };
  assert.match(policyOf("/en/maze"), /script-src 'self' 'nonce-abc';.*frame-ancestors 'none'/);
  assert.doesNotMatch(policyOf("/en/embed/maze"), /frame-ancestors/);
});
