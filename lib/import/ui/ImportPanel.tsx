import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import type { Lab } from "../hand_over.ts";
import { IMPORT_TEXT } from "../text/mod.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { LabOffer } from "./LabOffer.tsx";
import { SourceBox } from "./SourceBox.tsx";
import { isEditable, selectLine } from "./text_area.ts";
import type { Importing } from "./use_import_job.ts";
import type { ImportRequest } from "./use_import_request.ts";

interface Props {
  lang: Lang;
  text: Record<"title" | "label" | "placeholder" | "hint" | "use" | "done", string>;
  importing: Omit<Importing<{ status: string }, unknown>, "choose">;
  maxBytes: number;
  request?: ImportRequest;
  /** What came of reading, in one sentence. */
  sentence?: string;
  /** The lines that the sentence is about, each with any more that there is to say of it. */
  lines: { line: number; remark?: string }[];
  picture?: ComponentChildren;
  /** Another lab that the text looks made for. */
  offer?: Lab;
  /** What was read is already in the lab. */
  isInUse: boolean;
  onClose(): void;
  /** The answers and corrections. */
  children: ComponentChildren;
}

/** An Import dialog with the text on one side, and what it was taken to mean on the other. */
export function ImportPanel(props: Props): JSX.Element {
  const { lang, text, importing, request, offer, lines } = props;
  const { job, hasText, result, busy, failed, use } = importing;
  const { dialog } = IMPORT_TEXT[lang];
  const area = useRef<HTMLTextAreaElement>(null);
  return (
    <ImportDialog lang={lang} title={text.title} request={request} onClose={props.onClose}>
      <div class="import-panel" data-answered={result && ""}>
        <SourceBox {...{ lang, text, importing, request, area }} maxBytes={props.maxBytes}>
          {!hasText && <p class="hint">{text.hint}</p>}
        </SourceBox>
        {hasText && (
          <div class="stack" aria-busy={busy}>
            <div class="import-outcome stack" data-status={failed ? "refused" : result?.status}>
              <strong role="status">
                {props.sentence ?? (failed ? dialog.failed : dialog.reading)}
              </strong>
              {lines.length > 0 && (
                <ul class="import-lines">
                  {lines.map(({ line, remark }, at) => (
                    <li key={at}>
                      <button
                        type="button"
                        class="tool"
                        disabled={!isEditable(job.text)}
                        onClick={() => selectLine(area.current!, line)}
                      >
                        {remark ? dialog.line(line) : dialog.showLine(line)}
                      </button>{" "}
                      {remark}
                    </li>
                  ))}
                </ul>
              )}
              {props.children}
            </div>
            {props.picture}
            {offer && <LabOffer lang={lang} lab={offer} text={job.text} />}
            {result?.status === "read" && (
              <button
                type="button"
                class="primary"
                data-action="use"
                disabled={busy}
                onClick={({ currentTarget }) => {
                  use();
                  currentTarget.closest("dialog")!.close();
                }}
              >
                {props.isInUse ? text.done : text.use}
              </button>
            )}
          </div>
        )}
      </div>
    </ImportDialog>
  );
}
