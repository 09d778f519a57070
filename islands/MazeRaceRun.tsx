import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure, type FigureProps } from "../components/figure/Figure.tsx";
import { PlayerControls } from "../components/figure/PlayerControls.tsx";
import { useLinkedStep } from "../components/figure/use_linked.ts";
import { usePlayer } from "../components/figure/use_player.ts";
import { frameLayers } from "../components/maze/frame_layers.ts";
import { MazeBoard } from "../components/maze/MazeBoard.tsx";
import { MazeLegend } from "../components/maze/MazeLegend.tsx";
import { MazeRace } from "../components/maze/MazeRace.tsx";
import { narrateRace } from "../components/maze/race_text.ts";
import { ResetButton } from "../components/maze/ResetButton.tsx";
import { useLessonMaze } from "../components/maze/use_lesson_maze.ts";
import { frameAt, replayOf } from "../lib/maze/replay.ts";
import { searchMaze } from "../lib/maze/search.ts";

/** Both searches in lockstep, on a small maze that the reader can redraw from either side. */
export default function MazeRaceRun(props: FigureProps & { grid: string }): JSX.Element {
  const { lang, id } = props;
  const drawn = useLessonMaze(id, props.grid);
  const replays = useMemo(
    () => (["bfs", "dfs"] as const).map((algorithm) => replayOf(searchMaze(drawn.maze, algorithm))),
    [drawn.maze],
  );
  const player = usePlayer(Math.max(...replays.map(({ taken }) => taken)), { speed: 5 });
  useLinkedStep(id, player);
  const frames = replays.map((replay) => frameAt(replay, player.step));
  const labHref = `/${lang}/maze?grid=${drawn.grid}&algo=race&step=${player.step}`;
  return (
    <Figure {...props} player={player} labHref={labHref}>
      <MazeRace
        lang={lang}
        frames={frames}
        board={(frame) => (
          <MazeBoard lang={lang} {...frameLayers(frame, ["path"])} onEdit={drawn.edit} />
        )}
      />
      <div class="row spread">
        <MazeLegend lang={lang} />
        <ResetButton lang={lang} of={drawn} />
      </div>
      <PlayerControls lang={lang} player={player} sentence={narrateRace(lang, frames)} />
    </Figure>
  );
}
