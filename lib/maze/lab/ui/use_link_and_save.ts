import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { gridInFragment, labPath } from "../address.ts";
import type { Draft } from "../history.ts";
import type { LabView } from "../query.ts";
import { MAX_SERVER_CELLS, type MazeLink, writeLink } from "../../link/mod.ts";
import { currentUrl, replaceUrl } from "../../../page/ui/address.ts";
import { useWorker } from "../../../page/ui/use_worker.ts";
import type { Maze } from "../../maze.ts";
import type { Refusal } from "../../../saved/store.ts";
import { REST_MS } from "./sizes.ts";
import type { Drafts } from "./use_drafts.ts";

export interface Kept {
  /** Absent for a moment after a large maze changes. */
  link?: MazeLink;
  /** Why the browser did not save the reader's last change. */
  problem?: Refusal;
}

const startWorker = (): Worker =>
  new Worker(new URL("./link_worker.ts", import.meta.url), { type: "module" });

/** A large maze's link takes long to write, so a worker does it. */
function useLink(draft: Draft | undefined): MazeLink | undefined {
  const isLarge = draft && !draft.recipe && draft.maze.walls.length > MAX_SERVER_CELLS;
  const { finished, busy } = useWorker<Maze, MazeLink>(
    startWorker,
    isLarge ? draft.maze : undefined,
    draft?.change ? REST_MS : 0,
  );
  return useMemo(() => {
    if (!draft || busy) return;
    return finished?.input === draft.maze && isLarge
      ? finished.output
      : writeLink(draft.maze, draft.recipe);
  }, [draft, busy]);
}

/** Keeps the maze in storage, and the maze and the view of it in the address. */
export function useLinkAndSave(
  lang: Lang,
  { draft, opened, changed, save }: Drafts,
  view: LabView,
): Kept {
  const link = useLink(opened ? draft : undefined);
  const problem = useSignal<Refusal | undefined>(undefined);
  const latest = useRef({ draft, view });
  latest.current = { draft, view };

  function writeAddress(link?: MazeLink): void {
    const { draft, view } = latest.current;
    const id = draft?.keeper?.id;
    if (link || id) replaceUrl(`/${lang}${labPath(view, link, id)}`);
  }

  useLayoutEffect(() => {
    // Opening a maze saves nothing. Undoing back to it does, since that too is a change.
    if (!draft || !changed || !(draft.change || draft.keeper?.id)) return;
    const keep = ({ value }: MazeLink): void => void (problem.value = save(draft, value));
    if (link) return keep(link);

    // The reader may leave the page, or this maze, before the worker has answered.
    const leave = (): void => {
      const written = writeLink(draft.maze);
      keep(written);
      writeAddress(written);
    };
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      const next = latest.current.draft;
      const goesOn = next === draft ||
        (next?.keeper === draft.keeper && next?.change !== "version");
      if (!goesOn) keep(writeLink(draft.maze));
    };
  }, [draft, link]);

  useLayoutEffect(() => {
    // A link that differs only after `#` loads no page, and a jump within the page drops the maze.
    const onFragment = (): void =>
      gridInFragment(currentUrl()) === undefined ? writeAddress(link) : location.reload();
    writeAddress(link);
    addEventListener("hashchange", onFragment);
    return () => removeEventListener("hashchange", onFragment);
  }, [draft, opened, link, JSON.stringify(view)]);
  return { link, problem: problem.value };
}
