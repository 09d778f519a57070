import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { currentUrl, replaceUrl } from "../../page/ui/address.ts";
import type { Change } from "../../saved/desk.ts";
import { dropsMuch } from "../../saved/drops_much.ts";
import { linkSlot } from "../../saved/first_release.ts";
import { type KeptWork, useWork } from "../../saved/ui/use_work.ts";
import type { Choices, Starter, Submission, TaskName } from "../job.ts";
import { readSubmission, writeSubmission } from "../submission.ts";
import { unpackCode, type Unpacked } from "../unpack_code.ts";

interface State {
  task: TaskName;
  /** The code, its input and the reader's choices, as `writeSubmission` gives them. */
  content: string;
  /** The content as a link gave it, while that is what the editor holds. */
  linked?: string;
  /** What the link's `path` says, which holds for the link's code alone. */
  linkChoices?: Choices;
  /** What a reset replaced, until the next edit. It stays saved as an earlier version. */
  replaced?: string;
  problem?: (Unpacked & { ok: false })["error"];
  /** False until the saved draft and the link have been read. */
  isOpen: boolean;
}

export interface Draft extends State {
  work: KeptWork;
  submission: Submission;
  /** The submission now, which a render may not have caught up with. */
  peek(): Submission;
  edit(change: Partial<Submission>): void;
  /** Swaps the code for the skeleton, or back again. */
  reset(): void;
  showSolution(): void;
  /** Leaves any link's code for the reader's own draft of a task. */
  openOwn(task: TaskName): void;
  /** Saves what the editor holds, such as a link's code, as the reader's own draft of a task. */
  keep(task: TaskName): void;
}

export function fragmentParams(): URLSearchParams {
  return new URLSearchParams(currentUrl().hash.slice(1));
}

function leaveLink(task: TaskName): void {
  const [url, fragment] = [currentUrl(), fragmentParams()];
  for (const name of ["listing", "path", "task"]) url.searchParams.delete(name);
  if (task !== "maze") url.searchParams.set("task", task);
  fragment.delete("code");
  url.hash = `${fragment}`;
  replaceUrl(url);
}

function submissionOf({ content, linkChoices }: State): Submission {
  const submission = readSubmission(content);
  return { ...submission, choices: { ...linkChoices, ...submission.choices } };
}

/** What the reader has written. Edits to a link's code are saved apart, so their own draft stays whole. */
export function useDraft(
  starters: Record<TaskName, Starter>,
  task: TaskName,
  listed: string | undefined,
): Draft {
  const state = useSignal<State>({
    task,
    content: listed ?? starters[task].skeleton,
    linked: listed,
    isOpen: false,
  });
  const typedEarly = useRef<Partial<Submission>>();
  const work = useWork("code");

  function write(content: string, change: Change, replaced?: string): void {
    work.save(content, change);
    state.value = { ...state.peek(), content, replaced, problem: undefined };
  }

  /** Puts other code in the editor, and offers back the reader's own that it replaces. */
  function swapFor(next: string): void {
    const { task, content, linked, replaced } = state.peek();
    const isGiven = [next, linked, ...Object.values(starters[task])].includes(content);
    write(next, "version", isGiven ? replaced : content);
  }

  function open(task: TaskName, linked?: string, problem?: State["problem"]): void {
    const original = linked ?? starters[task].skeleton;
    const slot = linked === undefined ? task : linkSlot(linked);
    const content = work.open({ slot, query: task === "maze" ? undefined : `task=${task}` });
    const replaced = content === original || content === starters[task].solution
      ? work.earlier()
      : undefined;
    const path = linked !== undefined && currentUrl().searchParams.get("path");
    const linkChoices = path ? { path } : undefined;
    state.value = {
      task,
      content: content ?? original,
      linked,
      linkChoices,
      replaced,
      problem,
      isOpen: true,
    };
  }

  async function openAddress(): Promise<void> {
    const packed = fragmentParams().get("code");
    const unpacked = packed === null ? undefined : await unpackCode(packed);
    const { task } = state.peek();
    if (unpacked?.ok) open(task, unpacked.source);
    else open(task, currentUrl().searchParams.has("listing") ? listed : undefined, unpacked?.error);
    // The reader started typing before their draft could be shown, so it is offered back.
    if (typedEarly.current) {
      swapFor(writeSubmission({ ...readSubmission(state.peek().content), ...typedEarly.current }));
    }
    typedEarly.current = undefined;
  }

  useEffect(() => {
    const onHashChange = (): void => void (fragmentParams().has("code") && openAddress());
    openAddress();
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, []);

  return {
    ...state.value,
    work,
    submission: submissionOf(state.value),
    peek: () => submissionOf(state.peek()),
    edit(change): void {
      const { isOpen, content } = state.peek();
      if (!isOpen) return void (typedEarly.current = { ...typedEarly.current, ...change });
      const before = readSubmission(content);
      const after = { ...before, ...change };
      const [isOtherCode, isOtherInput] = (["source", "input"] as const).map((part) =>
        dropsMuch(before[part] ?? "", after[part] ?? "")
      );
      // The terms of one program say nothing of the next. These two stay, since they are always in view.
      if (isOtherCode) {
        after.choices = { problem: after.choices?.problem, path: after.choices?.path };
      }
      write(writeSubmission(after), isOtherCode || isOtherInput ? "version" : "edit");
    },
    reset(): void {
      const { task, linked, replaced } = state.peek();
      if (replaced === undefined) swapFor(linked ?? starters[task].skeleton);
      else write(replaced, "version");
    },
    showSolution: () => swapFor(starters[state.peek().task].solution),
    openOwn(task): void {
      leaveLink(task);
      open(task);
    },
    keep(task): void {
      const { content } = state.peek();
      leaveLink(task);
      open(task);
      swapFor(content);
    },
  };
}
