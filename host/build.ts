/** Writes `dist/`: the browser's files, the server bundle, and the prerendered pages. */
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { build, normalizePath, type Rollup } from "vite";
import { PRERENDERED_PATHS } from "../lessons/catalogue.ts";
import { BOOT_SCRIPT, type Manifest, PLACEHOLDER_ORIGIN } from "./manifest.ts";
import { precompress } from "./precompress.ts";

/** One entry for each island, as on Fresh. What they share goes into common chunks. */
async function buildBrowserFiles(): Promise<Pick<Manifest, "scripts" | "styles">> {
  const islands = readdirSync("islands", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".tsx"))
    .map((name) => `/islands/${normalizePath(name)}`);
  const entries = [BOOT_SCRIPT, ...islands];
  const { output } = await build({
    logLevel: "warn",
    build: {
      outDir: "dist/static",
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      rollupOptions: {
        input: entries.map((entry) => `.${entry}`),
        preserveEntrySignatures: "allow-extension",
      },
    },
  }) as Rollup.RollupOutput;
  const chunks = output.filter((file) => file.type === "chunk");
  function filesOf(entry: string): string[] {
    const files = new Set([
      chunks.find((chunk) => chunk.facadeModuleId?.endsWith(entry))!.fileName,
    ]);
    for (const file of files) {
      chunks.find(({ fileName }) => fileName === file)!.imports.forEach((next) => files.add(next));
    }
    return [...files].map((file) => `/${file}`);
  }
  return {
    scripts: Object.fromEntries(entries.map((entry) => [entry, filesOf(entry)])),
    styles: output.map(({ fileName }) => `/${fileName}`).filter((path) => path.endsWith(".css")),
  };
}

async function buildServer(): Promise<void> {
  await build({
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: "dist/server",
      target: "es2022",
      copyPublicDir: false,
      rollupOptions: {
        input: { app: "main.ts", serve: "host/serve.ts" },
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
        // The server draws every part at once, so what the browser loads later is not split off here.
        onwarn: (warning, warn) =>
          /dynamic import will not move/.test(warning.message) || warn(warning),
      },
    },
  });
  await Deno.writeTextFile("dist/server.js", `import "./server/serve.js";\n`);
}

async function prerender(): Promise<void> {
  Deno.env.delete("SITE_URL");
  const { default: app } = await import(new URL("../dist/server/app.js", import.meta.url).href);
  for (const path of PRERENDERED_PATHS) {
    const response: Response = await app.fetch(new Request(PLACEHOLDER_ORIGIN + path));
    if (!response.ok) throw new Error(`Expected ${path} to render, got ${response.status}`);
    await Deno.mkdir(dirname(`dist/pages${path}`), { recursive: true });
    await Deno.writeTextFile(`dist/pages${path}.html`, await response.text());
  }
}

const writeManifest = (manifest: Manifest): Promise<void> =>
  Deno.writeTextFile("dist/manifest.json", JSON.stringify(manifest));

await Deno.mkdir("dist", { recursive: true });
await Deno.remove("dist", { recursive: true });
await buildServer();
const assets = await buildBrowserFiles();
await writeManifest({ ...assets, files: {}, prerendered: [] });
await prerender();
const files = await precompress("dist/static");
await writeManifest({ ...assets, files, prerendered: PRERENDERED_PATHS });
console.log(`Built dist/ with ${PRERENDERED_PATHS.length} prerendered pages.`);
