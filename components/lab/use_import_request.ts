import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isTyping } from "./is_typing.ts";

/** A request to import, with what was pasted or dropped if anything was. */
export interface ImportRequest {
  incoming?: File | string;
}

/** Asks for an import when text or a file is pasted or dropped anywhere on the page. */
export function useImportRequest(): [ImportRequest | undefined, (request?: ImportRequest) => void] {
  const request = useSignal<ImportRequest | undefined>(undefined);
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      // A spreadsheet puts a picture of its cells on the clipboard beside their text.
      const [text, file] = [data?.getData("text/plain"), data?.files[0]];
      const incoming = file && !(text && file.type.startsWith("image/")) ? file : text;
      if (!incoming || event.defaultPrevented || incoming === text && isTyping(event)) return;
      event.preventDefault();
      request.value = { incoming };
    };
    addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
  return [request.value, (next) => request.value = next];
}
