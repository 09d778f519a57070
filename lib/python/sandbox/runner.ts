/**
 * A worker that runs one program and is then thrown away. Started from a data: URL, it has no
 * origin and so no storage; the policy that it inherits leaves it no network.
 */
import { loadPyodide, type PyodideAPI } from "pyodide";
import { type HarnessFiles, installHarness, openHarness } from "../harness.ts";
import { judge } from "../judge/mod.ts";
import type { Job } from "../job.ts";
import { boundFiles, boundMemory } from "./bounds.ts";
import type { Boot, FromRunner } from "./messages.ts";

declare const HARNESS_FILES: HarnessFiles;
/** Pyodide's lock file without its packages. */
declare const LOCK_FILE: string;

const BEAT_MS = 100;

/** Tries two things that the policy forbids, neither of which leaves this worker. */
async function isConfined(): Promise<boolean> {
  const attempts = [async () => await fetch("data:,"), async () => await new Function("")()];
  const results = await Promise.allSettled(attempts.map((attempt) => attempt()));
  return results.every(({ status }) => status === "rejected");
}

async function startPython({ glueUrl, wasm, stdlib, snapshot }: Boot): Promise<PyodideAPI> {
  // Pyodide asks for its two binaries by URL, and they are already here.
  globalThis.fetch = (url) => {
    const headers = { "content-type": "application/wasm" };
    return Promise.resolve(new Response(`${url}`.endsWith(".wasm") ? wasm : stdlib, { headers }));
  };
  const discard = (): void => {};
  return loadPyodide({
    indexURL: "https://python.invalid/",
    lockFileContents: LOCK_FILE,
    createPyodideModule: (await import(glueUrl)).default,
    jsglobals: {},
    stdout: discard,
    stderr: discard,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
}

/** A second lock, for browsers that give a data: worker its creator's storage. */
function hideStorage(): void {
  for (const name of ["fetch", "indexedDB", "caches", "BroadcastChannel", "Worker", "navigator"]) {
    Object.defineProperty(globalThis, name, { value: undefined, writable: false });
  }
}

onmessage = async ({ data: boot }: MessageEvent<Boot>) => {
  const send = (message: FromRunner): void => boot.port.postMessage(message);
  if (!await isConfined()) return send({ type: "broken", cause: "noPolicy" });
  let lastBeat = 0;
  const beat = (): void => {
    if (performance.now() - lastBeat < BEAT_MS) return;
    lastBeat = performance.now();
    send({ type: "beat" });
  };
  try {
    const pyodide = await startPython(boot);
    if (!boot.snapshot) installHarness(pyodide, HARNESS_FILES);
    const snapshot = boot.snapshot ? undefined : pyodide.makeMemorySnapshot();
    const harness = openHarness(pyodide, beat);
    boundMemory();
    boundFiles(pyodide);
    hideStorage();
    boot.port.onmessage = ({ data: job }: MessageEvent<Job>) => judge(harness, job, send);
    send({ type: "booted", snapshot });
  } catch (error) {
    console.error(error);
    send({ type: "broken", cause: "start" });
  }
};
