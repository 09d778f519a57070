import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure } from "../components/figure/Figure.tsx";
import { PlayerControls } from "../components/figure/PlayerControls.tsx";
import { usePlayer } from "../components/figure/use_player.ts";
import { frameLayers } from "../components/maze/frame_layers.ts";
import { MazeBoard } from "../components/maze/MazeBoard.tsx";
import { MazeResult } from "../components/maze/MazeResult.tsx";
import type { Lang } from "../lib/i18n.ts";
import { FIRST_GRID, parseGrid } from "../lib/maze/grid.ts";
import type { LabQuery } from "../lib/maze/lab/query.ts";
import { algorithmsOf, labTitle } from "../lib/maze/lab/title.ts";
import { MAX_SERVER_CELLS, readLink } from "../lib/maze/link/mod.ts";
import { narrate } from "../lib/maze/narration.ts";
import { frameAt, replayOf } from "../lib/maze/replay.ts";
import { searchMaze } from "../lib/maze/search.ts";

export default function MazeLab(props: LabQuery & { lang: Lang }): JSX.Element {
  const { lang, grid = FIRST_GRID, algo, step } = props;
  const replay = useMemo(() => {
    const read = readLink(grid, MAX_SERVER_CELLS);
    return replayOf(searchMaze(read.ok ? read.maze : parseGrid(FIRST_GRID), algorithmsOf(algo)[0]));
  }, []);
  const player = usePlayer(replay.taken, { initial: step === "end" ? Infinity : step });
  const frame = frameAt(replay, player.step);
  return (
    <Figure lang={lang} id="lab" title={labTitle(lang, algo, replay.maze)} player={player} wide>
      <MazeBoard lang={lang} {...frameLayers(frame, ["path"])} />
      <MazeResult lang={lang} record={replay} />
      <PlayerControls lang={lang} player={player} sentence={narrate(lang, frame).sentence} />
    </Figure>
  );
}
