import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Moves, Player as Mark } from "../../rules.ts";
import { opensLists, treePath, type TreeView } from "../../tree_path.ts";
import { positionTitle } from "../../explain_value.ts";
import type { Lang } from "../../../i18n.ts";
import { currentUrl, isEmbedded, pushUrl, replaceUrl } from "../../../page/ui/address.ts";
import { type Player, usePlayer } from "../../../figure/ui/use_player.ts";
import type { Later } from "./later.ts";

/** Slow enough to follow; the player offers speeds that finish the whole tree in seconds. */
const STEPS_PER_SECOND = 2;

/** It stays the same object during playback, so the step to show is the player's, not `view`'s. */
export interface Explorer {
  lang: Lang;
  view: TreeView;
  /** Left out for the moment before it arrives. */
  later?: Later;
  /** The link to another position, seen the same way. */
  hrefOf(moves: Moves): string;
  /** Goes to another position, which Back returns from. */
  go(moves: Moves, first?: Mark): void;
  /** The position that the reader last came from. */
  before?: Moves;
  /** Changes how this position is seen, with no history entry. */
  change(changes: Partial<TreeView>): void;
}

interface ExplorerState {
  explorer: Explorer;
  player: Player;
  /** What is wrong with a link that no server was there to refuse. */
  fault: string;
}

/** The explorer's state, kept in step with the address bar in both directions. */
export function useExplorer(lang: Lang, opening: TreeView, later?: Later): ExplorerState {
  const chosen = useSignal(opening);
  const fault = useSignal("");
  const { moves, order } = chosen.value;
  const before = useRef<Moves>();
  const running = usePlayer(order && later ? later.stepCount(moves, order) - 1 : 0, {
    initial: opening.step,
    speed: STEPS_PER_SECOND,
  });

  // A step that comes with a new position reaches the player only once it has that run's length.
  const handOver = useRef(false);
  const step = handOver.current ? chosen.value.step ?? 0 : running.step;
  useLayoutEffect(() => {
    if (handOver.current) running.seek(step);
    handOver.current = false;
  });
  const show = (view: TreeView): void => {
    handOver.current = true;
    chosen.value = view;
  };

  const view = { ...chosen.value, step };
  const path = treePath(lang, view);
  const written = useRef(path);
  useLayoutEffect(() => {
    if (path !== written.current) replaceUrl(written.current = path);
  }, [path]);

  useEffect(() => {
    document.title = document.title.replace(/^[^·]*/, `${positionTitle(lang, moves)} `);
  }, [moves]);

  function showLists(): void {
    if (opensLists(chosen.peek()) && !location.hash && !isEmbedded()) {
      document.getElementById("lists")!.scrollIntoView();
    }
  }
  useLayoutEffect(showLists, []);

  useLayoutEffect(() => {
    if (!later) return;
    const retrace = (): void => {
      const { pathname, searchParams } = currentUrl();
      const link = later.openTreeLink(lang, decodeURI(pathname.split("/")[3] ?? ""), searchParams);
      fault.value = link.kind === "bad" ? later.explainGameError(lang, link.error) : "";
      if (link.kind === "redirect") location.replace(link.path);
      else show(link.kind === "bad" ? link.nearest : link.view);
    };
    // Offline, the page kept for the empty board stands in for every position.
    const { pathname, search } = currentUrl();
    if (pathname + search !== path) {
      retrace();
      showLists();
    }
    addEventListener("popstate", retrace);
    return () => removeEventListener("popstate", retrace);
  }, [later]);

  const { first, opponent, plies, depth, from } = view;
  const explorer = useMemo((): Explorer => {
    const viewOf = (moves: Moves): TreeView => ({ moves, first, opponent, order, plies });
    return {
      lang,
      view,
      later,
      before: before.current,
      hrefOf: (moves) => treePath(lang, viewOf(moves)),
      go(target, starter = first): void {
        const next = { ...viewOf(target), first: starter };
        if (treePath(lang, next) === treePath(lang, viewOf(moves))) return;
        before.current = moves;
        fault.value = "";
        pushUrl(written.current = treePath(lang, next));
        show(next);
      },
      change(changes: Partial<TreeView>): void {
        if ("step" in changes) show({ ...view, ...changes });
        else chosen.value = { ...view, ...changes };
      },
    };
  }, [moves, first, opponent, order, plies, depth, from, later]);
  return { explorer, player: { ...running, step }, fault: fault.value };
}
