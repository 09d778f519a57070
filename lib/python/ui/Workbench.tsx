import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../../figure/ui/scene.ts";
import { Figure } from "../../figure/ui/Figure.tsx";
import type { Lang } from "../../i18n.ts";
import { isPressed } from "../../page/ui/is_pressed.ts";
import { describeLinkError } from "../../maze/link/describe_error.ts";
import { setParam } from "../../page/ui/address.ts";
import type { Choices, Starter, Subject, TaskName } from "../job.ts";
import { MAX_INPUT_LENGTH, MAX_SOURCE_LENGTH } from "../limits.ts";
import { codePath } from "../link.ts";
import type { CodeQuery } from "../query.ts";
import { writeSubmission } from "../submission.ts";
import { CODE_TEXT } from "../text/mod.ts";
import { Brief } from "./Brief.tsx";
import type { RichEditor } from "./codemirror.ts";
import { Editor } from "./Editor.tsx";
import { InputPanel } from "./InputPanel.tsx";
import { runParts } from "./load_run_parts.ts";
import { Notices, type Offer } from "./Notices.tsx";
import { RunBar } from "./RunBar.tsx";
import { RunView } from "./RunView.tsx";
import { Stage } from "./Stage.tsx";
import { useDraft } from "./use_draft.ts";
import { usePython } from "./use_python.ts";
import { useSubjects } from "./use_subject.ts";
import { useView } from "./use_view.ts";
import { VerdictCard } from "./VerdictCard.tsx";

/** A drag changes the maze many times a second; the code runs again once it rests. */
const RERUN_MS = 250;

interface Props extends Omit<CodeQuery, "listing"> {
  lang: Lang;
  starters: Record<TaskName, Starter>;
  /** A listing's text, if the link names one. */
  listed?: string;
}

/** The editor, its verdict and the replay of its run. */
export function Workbench(props: Props): JSX.Element {
  const { lang } = props;
  const text = CODE_TEXT[lang];
  const draft = useDraft(props.starters, props.task, props.listed);
  const subjects = useSubjects(props.grid, props.moves);
  const hasDiagonals = useSignal(props.hasDiagonals);
  const editor = useSignal<RichEditor | undefined>(undefined);
  const presses = useSignal(0);
  const python = usePython();
  const { task, submission } = draft;
  const { finished, isRunning, status } = python;
  const isOnMaze = task === "maze" || task === "astar";
  const shown: Subject | undefined = isOnMaze
    ? subjects.maze
    : task === "tree"
    ? subjects.moves
    : undefined;
  const hasCosts = task === "maze" && subjects.maze.costs !== undefined;
  const subject = isOnMaze && (hasCosts || hasDiagonals.value) ? undefined : shown;
  const view = useView(finished, shown);
  const isStale = !finished || writeSubmission(finished.job) !== writeSubmission(submission);
  const isSameCode = finished?.job.source === submission.source;

  function run(): void {
    const now = draft.peek();
    const fits = now.source.length <= MAX_SOURCE_LENGTH &&
      (now.input ?? "").length <= MAX_INPUT_LENGTH;
    if (fits) python.run({ ...now, task, subject });
    else python.forget();
  }

  function pressRun(): void {
    run();
    presses.value++;
  }

  // Only code that the reader has already run, and that ended, ever runs again by itself.
  useEffect(() => {
    if (
      isStale || isRunning || finished.result.verdict === "timeout" ||
      finished.job.subject === subject
    ) return;
    const timer = setTimeout(run, RERUN_MS);
    return () => clearTimeout(timer);
  }, [subject, isStale, isRunning]);

  const error = isSameCode ? finished.result.error?.frames.at(-1)?.line : undefined;
  const current = isSameCode ? view.state?.step.line : undefined;
  useEffect(() => editor.value?.mark({ current, error }), [editor.value, current, error, finished]);

  function dropDiagonals(): void {
    hasDiagonals.value = false;
    setParam("moves", undefined);
  }

  function chooseTask(chosen: TaskName, open: (task: TaskName) => void = draft.openOwn): void {
    if (chosen === task) return;
    python.forget();
    open(chosen);
    setParam("moves", chosen === "tree" ? subjects.moves : hasDiagonals.value ? "8" : undefined);
  }

  function moveTo(chosen: TaskName): void {
    chooseTask(chosen, draft.keep);
    python.run({
      ...draft.peek(),
      task: chosen,
      subject: chosen === "tree" ? subjects.moves : subjects.maze,
    });
  }

  function choose(choices: Choices): void {
    draft.edit({ choices });
    if (isSameCode) run();
  }

  function shareLink(): string {
    const content = writeSubmission(submission);
    if (content.length > MAX_SOURCE_LENGTH) throw new RangeError(text.linkTooLong);
    const moves = task === "tree"
      ? subjects.moves
      : isOnMaze && hasDiagonals.value
      ? "8"
      : undefined;
    const grid = isOnMaze ? subjects.link : undefined;
    return location.origin +
      codePath(lang, { task, code: runParts.value!.packCode(content), grid, moves });
  }

  function scene(step: number): Scene {
    const { playback, subject } = view;
    const picture = (state?: typeof view.state): JSX.Element | undefined =>
      subject === undefined
        ? undefined
        : <Stage lang={lang} subject={subject} state={state} firstMark={view.firstMark} />;
    if (playback && runParts.value) {
      return runParts.value.sceneOf(lang, playback, step, finished!.job.source, picture);
    }
    return { pictures: [picture()].flatMap((view) => view ? [{ view }] : []) };
  }

  const wantsInput = ["input", "file"].includes(finished?.result.lack?.kind ?? "") &&
    finished!.result.verdict === "unchecked";
  // Once it is there it stays, so that emptying it does not take it from under the reader's hands.
  const hadInput = useRef<TaskName>();
  if (wantsInput || submission.input || submission.expected) hadInput.current = task;
  const showsInput = task === "maze" || task === "script" || hadInput.current === task;
  const otherTask = task === "tree" ? "maze" : "tree";
  const { place, value } = subjects.link;
  const mazeHref = place === "file"
    ? undefined
    : `/${lang}/maze${place === "query" ? "?" : "#"}grid=${value}`;
  const problems = [
    draft.problem && text[draft.problem],
    submission.source.length > MAX_SOURCE_LENGTH && text.tooLong,
    (submission.input ?? "").length > MAX_INPUT_LENGTH && text.inputTooLong,
    python.failure && text.failures[python.failure],
    subjects.error && describeLinkError(lang, subjects.error),
  ];
  const offers: (Offer | false)[] = [
    hasCosts &&
    {
      name: "costs",
      notice: text.hasCosts,
      label: text.toCosts,
      accept: () => chooseTask("astar"),
    },
    isOnMaze && hasDiagonals.value &&
    {
      name: "diagonals",
      notice: text.hasDiagonals,
      label: text.toFourMoves,
      accept: dropDiagonals,
    },
  ];
  return (
    <Figure
      lang={lang}
      id="code"
      class={isSameCode ? "code-lab" : "code-lab edited"}
      title={text.figure}
      player={view.player}
      scene={scene}
      link={runParts.value && shareLink}
      labHref={isOnMaze
        ? mazeHref
        : task === "tree"
        ? `/${lang}/tree/${subjects.moves}`
        : undefined}
      wide
    >
      <Brief lang={lang} task={task} onTask={chooseTask} />
      <Notices lang={lang} draft={draft} problems={problems} offers={offers} />
      <div class="panes">
        <div
          class="stack"
          onKeyDown={(event) =>
            isPressed(event, "Enter") && (event.ctrlKey || event.metaKey) && run()}
        >
          <div class="listing">
            <Editor
              lang={lang}
              text={submission.source}
              document={draft.linked ?? task}
              onEdit={(source) => draft.edit({ source })}
              rich={editor}
            />
            <RunBar lang={lang} draft={draft} python={python} onRun={pressRun} link={shareLink} />
          </div>
          <VerdictCard
            lang={lang}
            report={isRunning ? undefined : finished?.result}
            waiting={!isRunning ? "idle" : status === "ready" ? "running" : "waiting"}
            presses={presses.value}
            isStale={isStale}
            choices={submission.choices!}
            onChoose={choose}
            onLine={(line) => editor.value?.goTo(line)}
          >
            {isSameCode && finished.result.reason === "otherTask" && (
              <div class="row">
                <button type="button" data-action="move" onClick={() => moveTo(otherTask)}>
                  {text.moveTo(text.tasks[otherTask])}
                </button>
              </div>
            )}
          </VerdictCard>
          {showsInput && (
            <InputPanel
              lang={lang}
              draft={draft}
              report={isSameCode ? finished.result : undefined}
              onChoose={choose}
            />
          )}
          <p class="hint" id="editor-keys">{text.keys}</p>
        </div>
        <RunView lang={lang} view={view} subjects={subjects} own={shown} finished={finished} />
      </div>
    </Figure>
  );
}
