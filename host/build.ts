/** Writes `dist/`: the browser's files, the server bundle, and the prerendered pages. */
import { dirname } from "node:path";
import { build, type Rollup } from "vite";
import { PRERENDERED_PATHS } from "../lessons/catalogue.ts";
import { BOOT, type Manifest, PLACEHOLDER_ORIGIN } from "./manifest.ts";
import { precompress } from "./precompress.ts";

async function buildBrowserFiles(): Promise<Pick<Manifest, "scripts" | "styles">> {
  const input: Record<string, string> = { [BOOT]: "host/boot.ts" };
  for (const { name } of Deno.readDirSync("islands")) {
    input[name.replace(".tsx", "")] = `islands/${name}`;
  }
  const { output } = await build({
    logLevel: "warn",
    build: {
      outDir: "dist/static",
      target: "es2022",
      modulePreload: { polyfill: false },
      rollupOptions: { input, preserveEntrySignatures: "allow-extension" },
    },
  }) as Rollup.RollupOutput;
  const chunks = output.filter((file) => file.type === "chunk");
  const withImports = (name: string): string[] => [
    `/${name}`,
    ...chunks.find((chunk) => chunk.fileName === name)?.imports.flatMap(withImports) ?? [],
  ];
  const entries = chunks.filter((chunk) => chunk.isEntry);
  return {
    scripts: Object.fromEntries(
      entries.map(({ name, fileName }) => [name, [...new Set(withImports(fileName))]]),
    ),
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
const assets = await buildBrowserFiles();
await buildServer();
await writeManifest({ ...assets, files: {}, prerendered: [] });
await prerender();
const files = await precompress("dist/static");
await writeManifest({ ...assets, files, prerendered: PRERENDERED_PATHS });
console.log(`Built dist/ with ${PRERENDERED_PATHS.length} prerendered pages.`);
