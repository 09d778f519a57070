import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { KeptWork } from "../../saved/ui/use_work.ts";

const MAX_UNDO = 200;

/**
 * An `edit` changes the reader's work, and a `version` also keeps what it replaces. `new` begins
 * other work. An `example` does too, but is saved only once it is edited.
 */
export type EditKind = "edit" | "version" | "new" | "example";

export interface Travel {
  canUndo: boolean;
  canRedo: boolean;
  /** Undoes with -1 and redoes with 1. */
  travel(by: -1 | 1): void;
}

export interface Edits<Draft> extends Travel {
  draft: Draft;
  /** Changes in a row with the same `gesture`, such as typing in one field, are undone together. */
  change(draft: Draft, kind?: EditKind, gesture?: string): void;
  /** Shows a draft that a link or the store gave. It saves nothing, and cannot be undone. */
  open(draft: Draft): void;
}

interface Past<Draft> {
  /** `piece` counts the pieces of work, so that undo never writes one over another. */
  entries: { draft: Draft; piece: number }[];
  at: number;
  gesture?: string;
}

/** A lab's input, with undo and redo. Each change is saved as `contentOf` writes it, and gives a new object. */
export function useEdits<Draft>(
  opening: Draft,
  work: KeptWork,
  contentOf: (draft: Draft) => string,
): Edits<Draft> {
  const past = useSignal<Past<Draft>>({ entries: [{ draft: opening, piece: 0 }], at: 0 });
  const { entries, at } = past.value;
  return useMemo(() => ({
    draft: entries[at].draft,
    canUndo: at > 0,
    canRedo: at < entries.length - 1,
    open: (draft) => void (past.value = { entries: [{ draft, piece: 0 }], at: 0 }),
    change(draft, kind = "edit", gesture): void {
      const { entries, at, gesture: last } = past.peek();
      const piece = entries[at].piece + (kind === "new" || kind === "example" ? 1 : 0);
      const kept = entries.slice(0, gesture !== undefined && gesture === last ? at : at + 1);
      const next = [...kept, { draft, piece }].slice(-MAX_UNDO);
      past.value = { entries: next, at: next.length - 1, gesture };
      if (kind === "example") work.open({ linked: contentOf(draft) });
      else work.save(contentOf(draft), kind);
    },
    travel(by): void {
      const { entries, at } = past.peek();
      const entry = entries[at + by];
      if (!entry) return;
      past.value = { entries, at: at + by };
      if (entry.piece === entries[at].piece) work.save(contentOf(entry.draft));
      else work.open({ linked: contentOf(entry.draft) });
    },
  }), [past.value]);
}
