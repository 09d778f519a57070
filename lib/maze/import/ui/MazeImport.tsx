import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { IMPORT_TEXT } from "../../../import/text/mod.ts";
import { SourceBox } from "../../../import/ui/SourceBox.tsx";
import { isEditable, selectLine } from "../../../import/ui/text_area.ts";
import { useImportJob } from "../../../import/ui/use_import_job.ts";
import type { ImportRequest } from "../../../import/ui/use_import_request.ts";
import type { Maze } from "../../maze.ts";
import { MAX_TEXT } from "../../read/limits.ts";
import type { Choices } from "../../read/types.ts";
import { MAZE_IMPORT_TEXT } from "../text/mod.ts";
import { gridAnswers, splitAnswers } from "./answer_options.ts";
import { Answers } from "./Answers.tsx";
import { Outcome } from "./Outcome.tsx";
import type { ReadAnswer } from "./read_worker.ts";
import { ReadingView } from "./ReadingView.tsx";

interface Props {
  lang: Lang;
  request?: ImportRequest;
  /** The maze that is in the lab. */
  current?: Maze;
  onMaze(maze: Maze): void;
}

/** Text is read in a worker, so that 32 MB never holds up the page. */
const startWorker = (): Worker =>
  new Worker(new URL("./read_worker.ts", import.meta.url), { type: "module" });

/**
 * Reads the reader's own maze. A paste, a file or an answer hands the maze over as soon as it is
 * clear. Typed or restored text waits for a press, since it may be only half there.
 */
export function MazeImport({ lang, request, current, onMaze }: Props): JSX.Element {
  const text = MAZE_IMPORT_TEXT[lang];
  const { dialog } = IMPORT_TEXT[lang];
  const area = useRef<HTMLTextAreaElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const importing = useImportJob<ReadAnswer, Choices>({
    lab: "maze",
    startWorker,
    // Mending a typo should not cost the answers about symbols.
    afterEdit: ({ roles }) => roles ? { roles } : {},
    put({ result }): boolean {
      if (result.status === "read") onMaze(result.maze);
      // On a phone, this brings the question and its picture onto one screen.
      else if (importing.isKept) status.current!.scrollIntoView({ block: "start" });
      return result.status === "read";
    },
  });
  const { job, hasText, result: answer, busy, failed, choose, use } = importing;
  const [result, { choices }] = [answer?.result, job];
  /** The button that was pressed is about to go, and focus should not go with it. */
  const keepFocus = (): void => status.current!.focus({ preventScroll: true });

  const question = result?.status === "ask" ? result.question : undefined;
  const reading = result?.status === "refused" || question?.code === "lab"
    ? undefined
    : result?.reading;
  const maze = result?.status === "read" ? result.maze : result?.status === "ask" && result.best;
  return (
    <div class="maze-import" data-answered={answer && ""}>
      <SourceBox {...{ lang, text, importing, request, area }} maxBytes={MAX_TEXT}>
        {!hasText && <p class="hint">{text.formats} {text.limits}</p>}
      </SourceBox>
      <div class="import-result stack" aria-busy={busy}>
        <div ref={status} role="status" tabIndex={-1}>
          {failed && <p class="import-outcome" data-status="refused">{dialog.failed}</p>}
          {busy && !answer && <p class="import-outcome hint">{dialog.reading}</p>}
          {answer && (
            <Outcome
              lang={lang}
              job={job}
              answer={answer}
              used={maze === current}
              onUse={() => (keepFocus(), use())}
              onChoose={(next) => (keepFocus(), busy || choose(next))}
              onShowLine={isEditable(job.text)
                ? (line) => selectLine(area.current!, line)
                : undefined}
            />
          )}
        </div>
        {result && result.grids.length > 1 && choices.grid !== undefined && (
          <Answers
            label={text.grid}
            answers={gridAnswers(lang, result, choices)}
            onChoose={choose}
          />
        )}
        {reading && choices.split && (
          <Answers
            label={text.split}
            answers={splitAnswers(lang, reading, choices)}
            onChoose={choose}
          />
        )}
        {reading && (
          <ReadingView
            lang={lang}
            reading={reading}
            costs={maze ? maze.costs : undefined}
            choices={choices}
            asked={question?.code === "ends" ? question.end : undefined}
            onChoose={choose}
          />
        )}
      </div>
    </div>
  );
}
