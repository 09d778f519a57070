/** Gathers what the code page downloads: Pyodide, its standard library, and the sandbox's two workers. */
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { HarnessFiles } from "../harness.ts";
import { PYTHON_PREFIX, type PythonFiles } from "../sandbox/files.ts";
import { compiledLibrary } from "./bytecode.ts";

const PYTHON = new URL("../", import.meta.url);
const PYODIDE = new URL("../../../node_modules/pyodide/", import.meta.url);

export function readHarnessFiles(): HarnessFiles {
  const folder = new URL("harness/", PYTHON);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  return Object.fromEntries(
    names.filter((name) => name.endsWith(".py"))
      .map((name) => [name, Deno.readTextFileSync(new URL(name, folder))]),
  );
}

/** One file with no imports, because the sandbox may load nothing. */
async function bundle(name: string, constants: Record<string, unknown> = {}): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`sandbox/${name}.ts`, PYTHON))],
    define: Object.fromEntries(
      Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].contents;
}

export interface Gathered {
  files: PythonFiles;
  /** By URL path. */
  contents: Map<string, Uint8Array>;
}

/** With `isHashed`, the names of our own files change with their content, so that they can be cached. */
export async function gatherPython(isHashed: boolean): Promise<Gathered> {
  const read = (name: string): Promise<string> => Deno.readTextFile(new URL(name, PYODIDE));
  const { version } = JSON.parse(await read("package.json"));
  const { info } = JSON.parse(await read("pyodide-lock.json"));
  const contents = new Map<string, Uint8Array>();
  const add = (name: string, bytes: Uint8Array): { path: string; size: number } => {
    contents.set(PYTHON_PREFIX + name, bytes);
    return { path: PYTHON_PREFIX + name, size: bytes.length };
  };
  const addOwn = (name: string, bytes: Uint8Array): ReturnType<typeof add> => {
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
    return add(isHashed ? name.replace(".", `-${hash}.`) : name, bytes);
  };
  const addShipped = (name: string): ReturnType<typeof add> =>
    add(`${version}/${name}`, Deno.readFileSync(new URL(name, PYODIDE)));

  const harness = readHarnessFiles();
  const runner = await bundle("runner", {
    HARNESS_FILES: harness,
    LOCK_FILE: JSON.stringify({ info, packages: {} }),
  });
  const files: PythonFiles = {
    supervisor: addOwn("supervisor.js", await bundle("supervisor")).path,
    parts: {
      runner: addOwn("runner.js", runner),
      glue: addShipped("pyodide.asm.mjs"),
      wasm: addShipped("pyodide.asm.wasm"),
      stdlib: addOwn("stdlib.zip", await compiledLibrary(harness)),
    },
  };
  return { files, contents };
}
