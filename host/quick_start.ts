import type { Plugin } from "vite";

/** Keeps out of the server's bundle two things that each add about 10 ms to a cold start. */
export function quickStart(): Plugin {
  return {
    name: "host:quick-start",
    // Deno sets up its Node layer at the first `node:` import or the first look at `process`.
    config: () => ({
      define: { process: "undefined" },
      ssr: { resolve: { conditions: ["module", "browser", "production"] } },
    }),
    // Before it runs a line, Deno reads every file that a literal `import()` names.
    renderDynamicImport: () => ({ left: "import(String(", right: "))" }),
  };
}
