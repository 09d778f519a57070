import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Finished<Input, Output> {
  input: Input;
  output: Output;
}

export interface Working<Input, Output> {
  /** The last job that finished. While `busy`, it is for an earlier input. */
  finished?: Finished<Input, Output>;
  busy: boolean;
  /** The worker did not load, or the job threw. The next input starts a new worker. */
  failed: boolean;
}

interface Started<Input, Output> {
  worker: Worker;
  run(input: Input): Promise<Output>;
}

function connect<Input, Output>(worker: Worker): Started<Input, Output> {
  // Most visits start no worker, so Comlink is fetched beside the first one's own script.
  // The proxy is boxed, since a promise would ask it for `then`.
  const remote = import("comlink").then(({ wrap }) => ({
    job: wrap(worker) as unknown as (input: Input) => Promise<Output>,
  }));
  const run = (input: Input): Promise<Output> =>
    new Promise((resolve, reject) => {
      // Comlink would wait for ever on a worker that never loaded.
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      remote.then(({ job }) => job(input)).then(resolve, reject);
    });
  return { worker, run };
}

/**
 * Runs the function that a worker gives to Comlink's `expose` on each new `input`, one job at a
 * time. The latest input wins: any that came and went during a job are never run. Inputs are
 * compared by identity, and `undefined` asks for nothing. The first input starts the worker.
 * With `pauseMs`, an input is run only once it has stood for that long.
 */
export function useWorker<Input, Output>(
  start: () => Worker,
  input: Input | undefined,
  pauseMs: number = 0,
): Working<Input, Output> {
  const started = useRef<Started<Input, Output>>();
  const running = useRef(false);
  const last = useSignal<{ finished?: Finished<Input, Output>; failedOn?: Input }>({});
  const { finished, failedOn } = last.value;
  const failed = input !== undefined && input === failedOn;
  const busy = input !== undefined && input !== finished?.input && !failed;

  function stop(): void {
    started.current?.worker.terminate();
    started.current = undefined;
  }
  useLayoutEffect(() => stop, []);

  function begin(input: Input): void {
    running.current = true;
    (started.current ??= connect(start())).run(input).then(
      (output) => ({ finished: { input, output } }),
      () => (stop(), { finished, failedOn: input }),
    ).then((outcome) => {
      running.current = false;
      last.value = outcome;
    });
  }
  useLayoutEffect(() => {
    if (!busy || running.current) return;
    if (!pauseMs) return begin(input);
    const timer = setTimeout(begin, pauseMs, input);
    return () => clearTimeout(timer);
  }, [input, last.value]);

  return { finished, busy, failed };
}
