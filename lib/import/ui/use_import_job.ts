import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useWorker } from "../../page/ui/use_worker.ts";
import { keepText } from "../../saved/kept_text.ts";
import { browserStore, tabStore } from "../../saved/ui/storage.ts";
import type { Source } from "../source.ts";

export interface ImportJob<Choices> extends Source {
  choices: Partial<Choices>;
  /** A new text or an answer is used as soon as it reads. An edit waits for a press. */
  usesAtOnce?: boolean;
}

interface Options<Result, Choices> {
  /** The lab's path, under which the text is kept. */
  lab: string;
  startWorker(): Worker;
  /**
   * Puts a result in the lab, and says whether it held anything to put. After the first from one
   * text, each is a correction of the one before.
   */
  put(result: Result, isFirst: boolean): boolean;
  /** The choices that still hold after an edit. Others were about the text as it stood. */
  afterEdit?(choices: Partial<Choices>): Partial<Choices>;
}

export interface Importing<Result, Choices> {
  job: ImportJob<Choices>;
  hasText: boolean;
  /** Whether the text will outlast the page, in the browser's storage or as the file it came from. */
  isKept: boolean;
  /** While `busy`, it is for an earlier text or earlier choices. */
  result?: Result;
  busy: boolean;
  failed: boolean;
  /** `whole` tells a new text or file from an edit, which may be only half done. */
  onSource(source: Source, whole: boolean): void;
  choose(choices: Partial<Choices>): void;
  use(): void;
}

/** An import dialog's text and choices, kept between visits and read in a worker. */
export function useImportJob<Result, Choices>(
  { lab, startWorker, put, afterEdit = (choices) => choices }: Options<Result, Choices>,
): Importing<Result, Choices> {
  const kept = useMemo(() => keepText(browserStore, tabStore, lab), []);
  const job = useSignal<ImportJob<Choices>>(
    useMemo(() => ({ text: kept.load(), choices: {} }), []),
  );
  const isKept = useSignal(true);
  const isFirst = useRef(true);
  const hasText = job.value.text.trim() !== "";
  const { finished, busy, failed } = useWorker<ImportJob<Choices>, Result>(
    startWorker,
    hasText ? job.value : undefined,
  );
  const result = hasText && !failed ? finished?.output : undefined;

  function use(): void {
    if (busy) choose(job.value.choices);
    else if (result && put(result, isFirst.current)) isFirst.current = false;
  }
  useEffect(() => {
    if (finished?.input === job.peek() && finished.input.usesAtOnce) use();
  }, [finished]);

  function onSource(source: Source, whole: boolean): void {
    isKept.value = kept.save(source.text) || source.fileName !== undefined || source.text === "";
    if (whole) isFirst.current = true;
    const choices = whole ? {} : afterEdit(job.value.choices);
    job.value = { ...source, choices, usesAtOnce: whole };
  }

  function choose(choices: Partial<Choices>): void {
    job.value = { ...job.value, choices, usesAtOnce: true };
  }

  return {
    job: job.value,
    hasText,
    isKept: isKept.value,
    result,
    busy,
    failed,
    onSource,
    choose,
    use,
  };
}
