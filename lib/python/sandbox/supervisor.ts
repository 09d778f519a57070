/**
 * The worker between the page and the reader's code. It keeps a fresh runner warm, gathers each
 * run's record off the main thread, and ends a run that will not end itself.
 */
import { LONGEST_RUN_MS, STUCK_MS, USUAL_START_MS } from "../limits.ts";
import { Progress } from "../progress.ts";
import type { Job } from "../job.ts";
import type { Boot, FromRunner, FromSupervisor, Parts, ToSupervisor } from "./messages.ts";
import { withoutWasmGc } from "./wasm_gc.ts";

interface Runner {
  worker: Worker;
  port: MessagePort;
}

const WATCH_MS = 50;
const MOST_STRETCH = 6;

const send = (message: FromSupervisor): void => postMessage(message);

function scriptUrl(bytes: ArrayBuffer, change?: (script: string) => string): string {
  const text = new TextDecoder().decode(bytes);
  const script = change?.(text) ?? text;
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
}

/** Gives a function that starts a runner, the first from nothing and the rest from its snapshot. */
function runnerFactory(
  { runner, glue, wasm, stdlib }: Parts,
  avoidsWasmGc: boolean,
): () => Promise<Runner> {
  const url = scriptUrl(runner);
  const shared: Omit<Boot, "port"> = {
    glueUrl: scriptUrl(glue, avoidsWasmGc ? withoutWasmGc : undefined),
    wasm,
    stdlib,
  };
  return () =>
    new Promise((resolve) => {
      const worker = new Worker(url, { type: "module" });
      const { port1: port, port2 } = new MessageChannel();
      worker.onerror = () => send({ type: "broken", cause: "start" });
      worker.postMessage({ ...shared, port: port2 }, [port2]);
      port.onmessage = ({ data }: MessageEvent<FromRunner>) => {
        if (data.type !== "booted") {
          return send({ type: "broken", cause: data.type === "broken" ? data.cause : "start" });
        }
        shared.snapshot ??= data.snapshot;
        // From here on an error is the reader's, and must not bubble up to the page.
        worker.onerror = (event) => event.preventDefault();
        resolve({ worker, port });
      };
    });
}

/** While this is held, V8 gives each runner the machine code that the ones before it made. */
export let compiled: Promise<WebAssembly.Module>;
let startRunner: () => Promise<Runner>;
let spare: Promise<Runner>;
/** How many times longer than usual this machine is given, since it started Python slowly. */
let stretch = 1;
let stopRun: (() => void) | undefined;

async function run(id: number, job: Job): Promise<void> {
  const progress = new Progress();
  let release: (() => void) | undefined = undefined;
  const end = (): void => {
    stopRun = undefined;
    send({ type: "result", id, result: progress.result });
    release?.();
  };
  const stop = stopRun = (): void => {
    progress.stop();
    end();
  };
  const { worker, port } = await spare;
  if (stopRun !== stop) return;

  // Time is counted in turns of this timer, so a spell asleep or frozen is not held against the code.
  let [age, heard] = [0, 0];
  const watch = setInterval(() => {
    age += WATCH_MS;
    const isTooOld = age > LONGEST_RUN_MS * stretch;
    if (isTooOld) progress.abandon();
    if (isTooOld || age - heard > STUCK_MS * stretch) end();
  }, WATCH_MS);
  release = () => {
    clearInterval(watch);
    port.onmessage = null;
    worker.terminate();
    spare = startRunner();
  };
  port.onmessage = ({ data }) => {
    heard = age;
    progress.hear(data);
    if (progress.isOver) end();
  };
  port.postMessage(job);
}

onmessage = ({ data }: MessageEvent<ToSupervisor>) => {
  stopRun?.();
  if (data.type === "run") run(data.id, data.job);
  if (data.type === "parts") {
    const started = performance.now();
    compiled = WebAssembly.compile(data.parts.wasm);
    startRunner = runnerFactory(data.parts, data.avoidsWasmGc);
    spare = startRunner();
    spare.then(() => {
      stretch = Math.min(
        Math.max(1, (performance.now() - started) / USUAL_START_MS),
        MOST_STRETCH,
      );
      send({ type: "ready" });
    });
  }
};
