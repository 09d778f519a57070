import type { JSX } from "preact";
import { stepField } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { SEARCH_TEXT } from "../../lib/search/text/mod.ts";
import { frontierList } from "../../lib/maze/narration.ts";
import { useMemo } from "preact/hooks";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import { frameLayers } from "../../lib/maze/ui/frame_layers.ts";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { MazeLegend } from "../../lib/maze/ui/MazeLegend.tsx";
import { MazeRace } from "../../lib/maze/ui/MazeRace.tsx";
import { narrateRace } from "../../lib/maze/race.ts";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import { type Frame, frameAt, replayOf } from "../../lib/maze/replay.ts";
import type { Algorithm } from "../../lib/maze/maze.ts";
import { mazeLabPath } from "../../lib/maze/lab_path.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import type { MazeOptions } from "../../lib/maze/record.ts";

interface Props extends FigureProps {
  grid: string;
  race?: [Algorithm, Algorithm];
  /** The moves, the heuristic and its weight. */
  rules?: MazeOptions;
}

/** Two searches in lockstep, on a small maze that the reader can redraw from either side. */
export default function MazeRaceRun(props: Props): JSX.Element {
  const { lang, id, race = ["bfs", "dfs"], rules } = props;
  const drawn = useLessonMaze(id, props.grid);
  const replays = useMemo(
    () => race.map((algorithm) => replayOf(searchAsSpace(drawn.maze, algorithm, rules))),
    [drawn.maze],
  );
  const { step } = useFigureState(id, { step: stepField() });
  const player = usePlayer(Math.max(...replays.map(({ taken }) => taken)), { step, speed: 5 });
  const framesAt = (step: number): Frame[] => replays.map((replay) => frameAt(replay, step));
  const board = (frame: Frame): JSX.Element => (
    <MazeBoard lang={lang} {...frameLayers(frame, ["path"])} onEdit={drawn.edit} />
  );

  function scene(step: number): Scene {
    const frames = framesAt(step);
    const { names } = SEARCH_TEXT[lang];
    return {
      pictures: frames.map((frame) => ({
        view: board(frame),
        label: names[frame.replay.algorithm],
      })),
      sentence: narrateRace(lang, frames),
      lists: frames.map((frame) => frontierList(lang, frame)),
    };
  }

  const labPath = mazeLabPath(drawn.grid, {
    algo: "race",
    step: player.step,
    race: props.race,
    ...rules,
  });
  return (
    <StepFigure
      {...props}
      player={player}
      scene={scene}
      view={<MazeRace lang={lang} frames={framesAt(player.step)} board={board} />}
      labHref={`/${lang}${labPath}`}
      broad
    >
      <div class="row spread">
        <MazeLegend lang={lang} costs={!!drawn.maze.costs} />
        <ResetButton lang={lang} of={drawn} />
      </div>
    </StepFigure>
  );
}
