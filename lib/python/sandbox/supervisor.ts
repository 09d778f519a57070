/**
 * The worker between the page and the reader's code. It keeps a fresh runner warm, gathers each
 * run's record off the main thread, and ends a run that will not end itself.
 */
import { LONGEST_RUN_MS, STUCK_MS, TIMEOUT_MS } from "../limits.ts";
import { Progress } from "../progress.ts";
import type { Job } from "../report.ts";
import type { Boot, FromRunner, FromSupervisor, Parts, ToSupervisor } from "./messages.ts";

interface Runner {
  worker: Worker;
  port: MessagePort;
}

const WATCH_MS = 50;

const send = (message: FromSupervisor): void => postMessage(message);

function scriptUrl(bytes: ArrayBuffer): string {
  const script = new TextDecoder().decode(bytes);
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
}

/** Gives a function that starts a runner, the first from nothing and the rest from its snapshot. */
function runnerFactory({ runner, glue, wasm, stdlib }: Parts): () => Promise<Runner> {
  const url = scriptUrl(runner);
  const shared: Omit<Boot, "port"> = { glueUrl: scriptUrl(glue), wasm, stdlib };
  return () =>
    new Promise((resolve) => {
      const worker = new Worker(url, { type: "module" });
      const { port1: port, port2 } = new MessageChannel();
      worker.onerror = () => send({ type: "broken" });
      worker.postMessage({ ...shared, port: port2 }, [port2]);
      port.onmessage = ({ data }: MessageEvent<FromRunner>) => {
        if (data.type !== "booted") return send({ type: "broken" });
        shared.snapshot ??= data.snapshot;
        // From here on an error is the reader's, and must not bubble up to the page.
        worker.onerror = (event) => event.preventDefault();
        resolve({ worker, port });
      };
    });
}

let startRunner: () => Promise<Runner>;
let spare: Promise<Runner>;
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

  const started = performance.now();
  let heard = started;
  const watch = setInterval(() => {
    const age = performance.now() - started;
    const isStuck = progress.isEndless || performance.now() - heard > STUCK_MS;
    if (isStuck && age > TIMEOUT_MS || age > LONGEST_RUN_MS) end();
  }, WATCH_MS);
  release = () => {
    clearInterval(watch);
    port.onmessage = null;
    worker.terminate();
    spare = startRunner();
  };
  port.onmessage = ({ data }) => {
    heard = performance.now();
    progress.hear(data);
    if (progress.isOver) end();
  };
  port.postMessage(job);
}

onmessage = ({ data }: MessageEvent<ToSupervisor>) => {
  stopRun?.();
  if (data.type === "run") run(data.id, data.job);
  if (data.type === "parts") {
    startRunner = runnerFactory(data.parts);
    spare = startRunner();
    spare.then(() => send({ type: "ready" }));
  }
};
