import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { type ImportRequest, useImportRequest } from "../../import/ui/use_import_request.ts";
import { replaceUrl } from "../../page/ui/address.ts";
import { type KeptWork, useWork } from "../../saved/ui/use_work.ts";
import type { Kind } from "../../saved/works.ts";
import type { Edits } from "./use_edits.ts";

/** Servers and proxies commonly refuse a longer request. */
export const MAX_QUERY = 8000;

/** What surrounds any lab's figure: its saved work, its two dialogs and what has gone wrong. */
export interface Shell {
  work: KeptWork;
  /** Set while Import is open. */
  request?: ImportRequest;
  /** Opens Import, or with nothing closes it. */
  requestImport(request?: ImportRequest): void;
  /** Whether New is open. */
  creating: Signal<boolean>;
  /** What is wrong with a link that no server was there to refuse. */
  fault: Signal<string>;
  /** Whether a script that was fetched on demand failed to arrive. */
  incomplete: Signal<boolean>;
  onFail(): void;
}

/** A lab's state, less its step. It is the same object at every step, so panels need no redrawing. */
export interface LabState<Draft, View> {
  lang: Lang;
  shell: Shell;
  edits: Edits<Draft>;
  view: View;
  see(changes: Partial<View>): void;
  step: Signal<number>;
}

export function useShell(kind: Kind): Shell {
  const work = useWork(kind);
  const [request, requestImport] = useImportRequest();
  const creating = useSignal(false);
  const fault = useSignal("");
  const incomplete = useSignal(false);
  function onFail(): void {
    incomplete.value = true;
    creating.value = false;
    requestImport();
  }
  return useMemo(
    () => ({ work, request, requestImport, creating, fault, incomplete, onFail }),
    [request],
  );
}

/**
 * Keeps the address at `path` from its first change on, and gives the link to share. `tooLarge` is
 * why there is none, if the path has no room for the reader's input.
 */
export function useLabAddress({ fault }: Shell, path: string, tooLarge?: string): () => string {
  const written = useRef(path);
  useLayoutEffect(() => {
    if (path === written.current) return;
    fault.value = "";
    replaceUrl(written.current = path);
  }, [path]);
  return () => {
    if (tooLarge) throw new RangeError(tooLarge);
    return new URL(path, location.href).href;
  };
}
