import { loadPyodide } from "pyodide";
import { readMarks } from "../../lib/listing.ts";

export const CODE_LANGUAGES = ["py", "ts"];

let pyodide;

/**
 * Runs a listing file as it stands, then `after`, and gives what it printed and what it reported.
 * `probes` maps a mark to an expression; it is reported as `[mark, value]` each time the first line
 * with that mark is about to run. `after` may call `report(name, value)` too. Values pass as JSON.
 */
export async function runListing(name, language, { probes = {}, after = "" } = {}) {
  const file = new URL(`../../lessons/listings/${name}.${language}`, import.meta.url);
  const { code, marks } = readMarks(await Deno.readTextFile(file));
  for (const [mark, expression] of Object.entries(probes)) {
    const line = marks[mark][0];
    const indent = code[line].match(/^ */)[0];
    code[line] = `${indent}report("${mark}", ${expression});\n${code[line]}`;
  }
  const program = `${code.join("\n")}\n${after}\n`;
  const printed = [];
  const reports = [];
  if (language === "py") {
    const python = await (pyodide ??= loadPyodide());
    python.setStdout({ batched: (line) => printed.push(line) });
    const record = (json) => void reports.push(JSON.parse(json));
    const globals = python.toPy({ __name__: "__main__", record });
    python.runPython("import json\nreport = lambda *pair: record(json.dumps(pair))", { globals });
    python.runPython(program, { globals });
  } else {
    const key = crypto.randomUUID();
    globalThis[key] = {
      console: { log: (...values) => printed.push(values.join(" ")) },
      report: (...pair) => reports.push(JSON.parse(JSON.stringify(pair))),
    };
    const source = `const { console, report } = globalThis["${key}"];\n${program}`;
    await import(`data:text/typescript,${encodeURIComponent(source)}`);
  }
  return { printed, reports };
}
