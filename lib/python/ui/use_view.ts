import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Player, usePlayer } from "../../figure/ui/use_player.ts";
import { formatGrid } from "../../maze/grid.ts";
import type { Subject } from "../job.ts";
import type { Playback, Take } from "../replay/playback.ts";
import { printedBy, type RunState, stateAt } from "../replay/run_state.ts";
import type { Example } from "../report.ts";
import type { Finished } from "./use_python.ts";

/** `example` is the take `own`, where that was not of the maze or position on the page. */
export type Tab = Take | "example";

/** Which of a run's recordings is on show, and at what step. */
export interface View {
  tabs: Tab[];
  tab: Tab;
  choose(tab: Tab): void;
  subject?: Subject;
  example?: Example;
  /** In a game, the program's own mark for the player who moves first. */
  firstMark?: string;
  playback?: Playback;
  state?: RunState;
  player: Player;
}

function isSame(a?: Subject, b?: Subject): boolean {
  return typeof a === "object" && typeof b === "object"
    ? formatGrid(a) === formatGrid(b)
    : a === b && a !== undefined;
}

/** The recordings worth a look, the one that explains the verdict first. */
function tabsOf(finished: Finished | undefined, hasOwn: boolean): Tab[] {
  const { program, own, failing } = finished?.result.playbacks ?? {};
  const isExample = own && !isSame(own.subject, finished!.job.subject);
  const tabs: (Tab | false | undefined)[] = [
    failing && "failing",
    program && !own && !failing && finished!.result.reason !== "unwritten" && "program",
    isExample && "example",
    hasOwn && "own",
    finished?.result.failing?.subject !== undefined && "failing",
    program && (printedBy(program) !== "" || program.rest?.cut) && "program",
  ];
  return [...new Set(tabs.filter(Boolean) as Tab[])];
}

export function useView(finished: Finished | undefined, own: Subject | undefined): View {
  const result = finished?.result;
  const tabs = useMemo(() => tabsOf(finished, own !== undefined), [finished, own !== undefined]);
  const chosen = useSignal<{ tab: Tab; during?: Finished } | undefined>(undefined);
  // A choice outlasts a run only while the code stays the same, as when the maze is redrawn.
  const holds = chosen.value?.during?.job.source === finished?.job.source;
  const tab = holds && chosen.value && tabs.includes(chosen.value.tab)
    ? chosen.value.tab
    : tabs[0] ?? "program";
  const take = tab === "example" ? "own" : tab;
  const isCurrent = tab !== "own" || finished?.job.subject === own && !tabs.includes("example");
  const playback = isCurrent ? result?.playbacks[take] : undefined;
  const example = take !== "program" && isCurrent ? result?.[take] : undefined;

  const player = usePlayer(playback ? playback.steps.length - 1 : 0, { initial: Infinity });
  useLayoutEffect(() => {
    // A recording opens where it shows most: at its end, or where the waste begins.
    const showsWaste = tab === "failing" && result?.mistake === "lateMarking";
    const waste = showsWaste && playback?.steps.findIndex(({ again }) => again !== undefined);
    player.seek(waste && waste > 0 ? waste : Infinity);
  }, [playback]);
  return {
    tabs,
    tab,
    choose: (tab) => chosen.value = { tab, during: finished },
    subject: tab === "own" ? own : playback?.subject ?? example?.subject,
    example,
    firstMark: result?.terms?.find(({ name }) => name === "marks")?.value.match(/".*?"|\S+/)?.[0],
    playback,
    state: useMemo(() => playback && stateAt(playback, player.step), [playback, player.step]),
    player,
  };
}
