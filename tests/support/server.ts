import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** Runs a built site on a free loopback port, or on `env.PORT`. */
export async function startServer({ dist = DIST, env = {}, deno = [Deno.execPath()] } = {}) {
  const child = new Deno.Command(deno[0], {
    args: [...deno.slice(1), "run", "-A", "--no-config", "server.js"],
    cwd: dist,
    env: { PORT: "0", HOST: "127.0.0.1", SITE_URL: "", NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
  }).spawn();
  let said = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    said += text;
    if (said.includes("\n")) break;
  }
  const origin = said.match(/http:\/\/[\d.:]+/)?.[0];
  if (!origin) throw new Error(`Expected the server's address, got "${said}"`);
  child.unref();
  let running = true;
  const stop = async () => {
    if (running) child.kill();
    running = false;
    child.ref();
    await child.status;
  };
  addEventListener("unload", () => running && child.kill());
  return { origin, pid: child.pid, stop };
}
