import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Figure } from "../../../figure/ui/Figure.tsx";
import { PlayerControls } from "../../../figure/ui/PlayerControls.tsx";
import { usePlayer } from "../../../figure/ui/use_player.ts";
import type { Later } from "./later.ts";
import { Sidebar } from "./Sidebar.tsx";
import { isVast } from "./sizes.ts";
import { Stage } from "./Stage.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { Unopened } from "./Unopened.tsx";
import { useDrafts } from "./use_drafts.ts";
import { useImportRequest } from "../../../import/ui/use_import_request.ts";
import { useLinkAndSave } from "./use_link_and_save.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { useReplays } from "./use_replays.ts";
import { WatchPanel } from "./WatchPanel.tsx";
import { type LabFrame, labSentence } from "../sentences.ts";
import type { Setup } from "../setup.ts";
import { useLabScene } from "./use_lab_scene.tsx";
import { fitsWorksheet } from "../../worksheet/limits.ts";
import { currentUrl } from "../../../page/ui/address.ts";
import type { Lang } from "../../../i18n.ts";
import type { Draft } from "../history.ts";
import type { LabQuery } from "../query.ts";
import { labTitle } from "../title.ts";
import type { Tool } from "../tools.ts";
import type { Algorithm } from "../../maze.ts";
import { frameAt } from "../../replay.ts";
import { LAB_TEXT } from "../text/mod.ts";

/** Any maze, to draw on, search, race and share. */
export function Lab(props: LabQuery & { lang: Lang; later?: Later }): JSX.Element {
  const { lang } = props;
  const { algo, race, moves, heuristic, weight } = props;
  const setup = useSignal<Setup>({ algo, race, moves, heuristic, weight });
  const show = useSignal(props.show);
  const chosenTool = useSignal<Tool | undefined>(undefined);
  const failed = useSignal(false);
  const onFail = (): void => void (failed.value = true);

  const later = useLazy(!props.later, () => import("./later.ts"), onFail) ?? props.later;
  const drafts = useDrafts(props);
  const { draft } = drafts;
  const { replays, outdated } = useReplays(draft?.maze, setup.value, later, onFail);
  const player = usePlayer(Math.max(0, ...replays?.map(({ taken }) => taken) ?? []), {
    initial: props.step === "end" ? Infinity : props.step,
  });
  const atEnd = player.step === player.last;
  const step = !replays ? props.step : atEnd ? "end" : player.step;
  const kept = useLinkAndSave(lang, drafts, { ...setup.value, step, show: show.value });
  const frames = useMemo(() => replays?.map((replay) => frameAt(replay, player.step)), [
    replays,
    player.step,
  ]);
  const tool = chosenTool.value ?? (draft && isVast(draft.maze) ? "look" : "walls");

  const title = draft ? labTitle(lang, setup.value, draft.maze) : LAB_TEXT[lang].lab;
  useEffect(() => void (document.title = document.title.replace(/^[^·]*/, `${title} `)), [title]);

  // A race has no one next cell, so it and predicting turn each other off.
  function chooseTool(next: Tool): void {
    chosenTool.value = next;
    if (next !== "predict") return;
    if (setup.value.algo === "race") changeSetup({ algo: setup.value.race[0] });
    player.seek(atEnd ? 0 : player.step);
  }
  function changeSetup(change: Partial<Setup>): void {
    setup.value = { ...setup.value, ...change };
    if (change.algo === "race" && tool === "predict") chosenTool.value = undefined;
  }
  function replace(next: Draft, algorithm?: Algorithm): void {
    drafts.replace(next);
    if (algorithm && setup.value.algo !== "race") changeSetup({ algo: algorithm });
    if (!atEnd || !replays) player.seek(0);
  }

  const [request, requestImport] = useImportRequest();
  const ImportDialog = useLazy(
    !!request,
    () => import("./ImportDialog.tsx"),
    onFail,
  );
  const sentenceOf = (frames: LabFrame[]): string =>
    frames.length > 1 ? later!.narrateRace(lang, frames) : labSentence(lang, frames[0]);
  const scene = useLabScene(outdated ? undefined : replays, {
    lang,
    show: show.value,
    later,
    sentenceOf,
    onFail,
  });
  // An open Share dialog reads the figure again on this event, and so offers its images.
  useEffect(() => void dispatchEvent(new Event("addresschange")), [!scene]);
  function link(): string {
    // Meanwhile the address names the saved maze, which only this browser can open.
    if (!kept.link) throw new RangeError(LAB_TEXT[lang].linkPending);
    if (kept.link.place === "file") throw new RangeError(LAB_TEXT[lang].noLink);
    return currentUrl().href;
  }
  const shared = { lang, outdated, onFail, onImport: () => requestImport({}) };
  return (
    <Figure
      lang={lang}
      id="lab"
      title={title}
      player={player}
      scene={scene}
      link={link}
      worksheet={!!draft && fitsWorksheet(draft.maze)}
      class="maze-lab"
      incomplete={failed.value}
      wide
    >
      {frames && draft
        ? (
          <div
            class="lab-body"
            aria-busy={outdated}
          >
            <Toolbar lang={lang} tool={tool} onTool={chooseTool} />
            <Stage
              {...shared}
              frames={frames}
              later={later}
              drafts={drafts}
              show={show.value}
              tool={tool}
              drawing={chosenTool.value !== undefined || drafts.changed}
              player={player}
            />
            <PlayerControls
              lang={lang}
              player={player}
              sentence={outdated ? LAB_TEXT[lang].searching : sentenceOf(frames)}
            />
            <Sidebar
              {...shared}
              setup={setup.value}
              frames={frames}
              draft={draft}
              kept={kept}
              onSetup={changeSetup}
              onEdit={drafts.edit}
              onReplace={replace}
            >
              <WatchPanel
                lang={lang}
                frames={frames}
                show={show.value}
                onShow={(layers) => show.value = layers}
                predicting={tool === "predict"}
              />
            </Sidebar>
          </div>
        )
        : <Unopened {...shared} error={draft ? undefined : drafts.error} />}
      {ImportDialog && (
        <ImportDialog
          lang={lang}
          request={request}
          current={draft?.maze}
          onClose={() => requestImport()}
          onDraft={replace}
        />
      )}
    </Figure>
  );
}
