import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { download } from "../../page/ui/download.ts";
import { openSource, type Source, type SourceProblem } from "../source.ts";
import { IMPORT_TEXT } from "../text/mod.ts";
import { isEditable } from "./text_area.ts";
import type { Importing } from "./use_import_job.ts";
import { type ImportRequest, pastedIn } from "./use_import_request.ts";

interface Props {
  lang: Lang;
  text: { label: string; placeholder: string };
  importing: Pick<Importing<unknown, unknown>, "job" | "isKept" | "onSource">;
  maxBytes: number;
  /** Each new request is read once. One that brings nothing selects the text that is there. */
  request?: ImportRequest;
  /** For `selectLine`. */
  area: RefObject<HTMLTextAreaElement>;
  /** Hints, shown under the buttons. */
  children?: ComponentChildren;
}

/** Where text is pasted, typed, dropped or opened. A file that cannot be used changes nothing. */
export function SourceBox(props: Props): JSX.Element {
  const { lang, text, request, area, importing: { job: source, isKept, onSource } } = props;
  const { box, problems } = IMPORT_TEXT[lang];
  const picker = useRef<HTMLInputElement>(null);
  const problem = useSignal<SourceProblem | undefined>(undefined);
  const replaced = useSignal<Source | undefined>(undefined);
  const dragging = useSignal(false);
  /** Whether the text is left over from an earlier import. */
  const leftOver = useRef(false);

  function change(next: Source, whole: boolean): void {
    if (whole && source.text && source.text !== next.text) replaced.value = source;
    leftOver.current = false;
    problem.value = undefined;
    onSource(next, whole);
  }

  async function take(incoming: File | string): Promise<void> {
    const opened = await openSource(incoming, props.maxBytes);
    if (typeof opened === "string") problem.value = opened;
    else change(opened, true);
  }

  useEffect(() => {
    if (!request) return;
    if (request.incoming) return void take(request.incoming);
    leftOver.current = true;
    problem.value = undefined;
    area.current?.focus();
    area.current?.select();
  }, [request]);

  function paste(event: ClipboardEvent): void {
    const pasted = pastedIn(event);
    const { selectionStart = 0, selectionEnd = 0, textLength = 0 } = area.current ?? {};
    const selected = selectionEnd - selectionStart;
    // On a phone, the tap that offers Paste also drops the selection.
    const isEdit = typeof pasted === "string" && isEditable(pasted) && selected < textLength &&
      !(leftOver.current && selected === 0 && pasted.trim().includes("\n"));
    if (!pasted || isEdit) return;
    event.preventDefault();
    take(pasted);
  }

  function drop(event: DragEvent): void {
    dragging.value = false;
    const file = event.dataTransfer!.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  }

  return (
    <div
      class="import-source stack"
      data-dragging={dragging.value || undefined}
      onPaste={paste}
      onDragOver={(event) => {
        dragging.value = event.dataTransfer!.types.includes("Files");
        if (dragging.value) event.preventDefault();
      }}
      onDragLeave={() => dragging.value = false}
      onDrop={drop}
    >
      {isEditable(source.text)
        ? (
          <textarea
            ref={area}
            aria-label={text.label}
            placeholder={text.placeholder}
            value={source.text}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={({ currentTarget }) => change({ text: currentTarget.value }, false)}
          />
        )
        : (
          <p class="import-long">
            <strong>{source.fileName ?? box.pasted}</strong>
            <span class="hint">{box.tooLongToEdit(source.text.length)}</span>
          </p>
        )}
      <div class="row">
        <button type="button" onClick={() => picker.current!.click()}>{box.open}</button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            if (input.files![0]) take(input.files![0]);
            // Otherwise the same file, once mended, could not be chosen again.
            input.value = "";
          }}
        />
        {source.text && (
          <button type="button" class="tool" onClick={() => take("")}>{box.clear}</button>
        )}
        {replaced.value && replaced.value.text !== source.text && (
          <button
            type="button"
            class="tool"
            onClick={() => change(replaced.value!, true)}
          >
            {box.restore}
          </button>
        )}
      </div>
      {problem.value && (
        <p class="import-outcome" data-status="refused" role="alert">
          {problems[problem.value](props.maxBytes / 2 ** 20)}
        </p>
      )}
      {!isKept && (
        <div class="import-outcome import-unkept row spread" data-status="ask" role="alert">
          {box.notKept}
          <button
            type="button"
            onClick={() =>
              download(new Blob([source.text], { type: "text/plain" }), "pasted.txt")}
          >
            {box.save}
          </button>
        </div>
      )}
      {props.children}
    </div>
  );
}
