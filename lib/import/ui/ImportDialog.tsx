import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { IMPORT_TEXT } from "../text/mod.ts";
import type { ImportRequest } from "./use_import_request.ts";

interface Props {
  lang: Lang;
  title: string;
  /** Each new request opens the dialog. */
  request?: ImportRequest;
  onClose(): void;
  children: ComponentChildren;
}

/** The frame of a lab's Import. It stays open after a reading, so that the reader can check it. */
export function ImportDialog({ lang, title, request, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A layout effect, so that the dialog is open by the time its contents ask for the focus.
  useLayoutEffect(() => {
    if (request && !dialog.current!.open) dialog.current!.showModal();
  }, [request]);
  function leave(): void {
    onClose();
    // A picture of another size may have pushed the button that has the focus under the player.
    document.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <dialog ref={dialog} class="import-dialog" aria-label={title} onClose={leave}>
      <header>
        <h2>{title}</h2>
        <button type="button" data-action="close" onClick={() => dialog.current!.close()}>
          {IMPORT_TEXT[lang].dialog.close}
        </button>
      </header>
      {children}
    </dialog>
  );
}
