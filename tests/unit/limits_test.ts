import assert from "node:assert/strict";
import { OVER_LIMITS } from "../support/over_limits.ts";

Deno.test("input past each limit is refused by name within a 192 MB heap", async () => {
  const program = import.meta.resolve("../support/over_limits.ts");
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--no-check", "--allow-env", "--v8-flags=--max-old-space-size=192", program],
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  assert.deepEqual(
    JSON.parse(new TextDecoder().decode(stdout)),
    Object.fromEntries(OVER_LIMITS.map(({ name, cause }) => [name, cause])),
  );
});
