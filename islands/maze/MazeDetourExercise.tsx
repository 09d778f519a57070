import type { JSX } from "preact";
import { textField } from "../../lib/figure/fields.ts";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { Exercise, type ExerciseProps, type Feedback } from "../../lib/exercise/ui/Exercise.tsx";
import { frameLayers } from "../../lib/maze/ui/frame_layers.ts";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { MazeResult } from "../../lib/maze/ui/MazeResult.tsx";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import { type Detour, detourOf } from "../../lib/maze/figures/detour.ts";
import { withWalls } from "../../lib/maze/edit.ts";
import { isOpen } from "../../lib/maze/maze.ts";
import { frameAt, replayOf } from "../../lib/maze/replay.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";

interface Props extends ExerciseProps {
  grid: string;
  /** How many moves longer than the shortest path the depth-first one must be. */
  margin: number;
  /** The label of the button that checks the maze. */
  check: string;
  replies: Record<Detour, string>;
}

/** The reader builds walls, with the ends fixed, until depth-first search takes a long way round. */
export default function MazeDetourExercise(props: Props): JSX.Element {
  const { lang } = props;
  const drawn = useLessonMaze(props.id, props.grid);
  const { maze } = drawn;
  const { checked } = useFigureState(props.id, { checked: textField("") });
  const replay = replayOf(searchAsSpace(maze, "dfs"));
  const detour = checked.value === drawn.grid && detourOf(maze, props.margin);
  const feedback: Feedback | undefined = detour
    ? { kind: detour === "enough" ? "right" : "wrong", text: props.replies[detour] }
    : undefined;
  const view = (
    <MazeBoard
      lang={lang}
      {...frameLayers(frameAt(replay, Infinity), ["path"])}
      axes
      onPick={(cell) => drawn.edit(withWalls(maze, [cell], isOpen(maze, cell)))}
    />
  );
  return (
    <Exercise {...props} feedback={feedback} scene={() => ({ pictures: [{ view }] })}>
      <div class="panes">
        {view}
        <div class="stack">
          <MazeResult lang={lang} record={replay} />
          <MazeResult lang={lang} record={searchAsSpace(maze, "bfs")} />
          <div class="row">
            <button
              type="button"
              class="primary"
              data-action="check"
              onClick={() => checked.value = drawn.grid}
            >
              {props.check}
            </button>
            <ResetButton lang={lang} of={drawn} />
          </div>
        </div>
      </div>
    </Exercise>
  );
}
