/** Pyodide ships its standard library as source, and two thirds of its start goes on compiling that. */
import { createHash } from "node:crypto";
import { loadPyodide, version } from "pyodide";
import { type HarnessFiles, installHarness } from "../harness.ts";

const CACHE = new URL("../../../node_modules/.cache/python/", import.meta.url);

/** Bytecode is larger than source, so only the modules that have been imported are replaced. */
const REPACK = `
import sys
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The header of a .pyc that is never checked against its source (PEP 552).
header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
library = next(path for path in sys.path if path.endswith(".zip"))
with ZipFile(library) as old, ZipFile("/stdlib.zip", "w") as new:
    for name in old.namelist():
        content, path = old.read(name), f"{library}/{name}"
        if path in imported:
            name, content = name + "c", header + marshal.dumps(compile(content, path, "exec"))
        new.writestr(ZipInfo(name), content, ZIP_DEFLATED)
`;

/** The standard library, with what Python and the harness import at the start already compiled. */
export async function compiledLibrary(harness: HarnessFiles): Promise<Uint8Array> {
  const imports = Object.values(harness).join("\n").match(/^(import|from) \w+/gm)!;
  const key = createHash("sha256").update([version, REPACK, ...new Set(imports.sort())].join());
  const cached = new URL(`${key.digest("hex")}.zip`, CACHE);
  try {
    return await Deno.readFile(cached);
  } catch {
    const pyodide = await loadPyodide();
    installHarness(pyodide, harness);
    pyodide.runPython(REPACK);
    const library = pyodide.FS.readFile("/stdlib.zip");
    await Deno.mkdir(CACHE, { recursive: true });
    await Deno.writeFile(cached, library);
    return library;
  }
}
