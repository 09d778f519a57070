import type { JSX } from "preact";
import type { Scene } from "../../../figure/ui/scene.ts";
import type { Lang } from "../../../i18n.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { SEARCH_TEXT } from "../../../search/text/mod.ts";
import { frontierList } from "../../narration.ts";
import { frameAt } from "../../replay.ts";
import { MazePicture } from "../../ui/MazePicture.tsx";
import type { LabLayer } from "../query.ts";
import type { LabFrame } from "../sentences.ts";
import type { LabReplay } from "../setup.ts";
import { betterCells, labPicture } from "./lab_picture.ts";
import { needsCanvas, showsTree } from "./sizes.ts";
import type { Later } from "./later.ts";

interface Options {
  lang: Lang;
  show: LabLayer[];
  later?: Later;
  sentenceOf(frames: LabFrame[]): string;
  onFail(): void;
}

/** The lab at any step, for saving and printing. There is none until it can be drawn. */
export function useLabScene(
  replays: LabReplay[] | undefined,
  { lang, show, later, sentenceOf, onFail }: Options,
): ((step: number) => Scene) | undefined {
  const large = !!replays && needsCanvas(replays[0].maze);
  const MazeStill = useLazy(large, () => import("./canvas/MazeStill.tsx"), onFail);
  const SearchTree = showsTree(replays ?? [], show) && later?.SearchTree;
  if (!replays || (large && !MazeStill)) return;
  const isRace = replays.length > 1;

  function board(frame: LabFrame): JSX.Element {
    return large && MazeStill
      ? (
        <MazeStill
          frame={frame}
          showPath={show.includes("path")}
          better={betterCells(frame, show)}
        />
      )
      : <MazePicture {...labPicture(frame, show)} axes />;
  }

  return (step) => {
    const frames = replays.map((replay) => frameAt(replay, step));
    const { names } = SEARCH_TEXT[lang];
    const pictures = frames.map((frame) => ({
      view: board(frame),
      label: isRace ? names[frame.replay.algorithm] : undefined,
    }));
    return {
      pictures: SearchTree
        ? [...pictures, { view: <SearchTree lang={lang} frame={frames[0]} /> }]
        : pictures,
      sentence: sentenceOf(frames),
      lists: frames.map((frame) => frontierList(lang, frame)),
    };
  };
}
