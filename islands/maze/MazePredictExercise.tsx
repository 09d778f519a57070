import type { JSX } from "preact";
import { useAttempts } from "../../lib/exercise/ui/use_attempts.ts";
import { flag } from "../../lib/figure/fields.ts";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { useMemo } from "preact/hooks";
import { Exercise, type ExerciseProps } from "../../lib/exercise/ui/Exercise.tsx";
import { Switch } from "../../lib/figure/ui/Switch.tsx";
import { frameLayers } from "../../lib/maze/ui/frame_layers.ts";
import { MazeFrontier } from "../../lib/maze/ui/MazeFrontier.tsx";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { parseGrid } from "../../lib/maze/grid.ts";
import { type Algorithm, type Cell, cellAt, indexOf } from "../../lib/maze/maze.ts";
import { frontierList, narrate } from "../../lib/maze/narration.ts";
import { explainPick } from "../../lib/maze/predict.ts";
import { frameAt, replayOf } from "../../lib/maze/replay.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import { MAZE_TEXT } from "../../lib/maze/text/mod.ts";
import { frontierOf } from "../../lib/search/replay.ts";
import { SEARCH_TEXT } from "../../lib/search/text/mod.ts";

interface Props extends ExerciseProps {
  grid: string;
  algorithm?: Algorithm;
  /** The reader predicts each step after `from`, up to `to`. */
  from: number;
  to: number;
  done: string;
}

export default function MazePredictExercise(props: Props): JSX.Element {
  const { lang, grid, algorithm = "bfs", to } = props;
  const replay = useMemo(() => replayOf(searchAsSpace(parseGrid(grid), algorithm)), []);
  const { helped } = useFigureState(props.id, { helped: flag() });
  const { maze } = replay;
  const attempts = useAttempts(props.id, maze.walls.length, (pick, done) => {
    const step = props.from + done;
    const fault = explainPick(lang, frameAt(replay, step), cellAt(maze, pick));
    if (fault) return { kind: "wrong", text: fault };
    if (step + 1 === to) return { kind: "right", text: props.done };
    const { sentence } = narrate(lang, frameAt(replay, step + 1));
    return {
      kind: "progress",
      text: sentence + MAZE_TEXT[lang].mazePredictExercise.left(to - step - 1),
    };
  });

  function pick(cell: Cell): void {
    attempts.attempt(indexOf(maze, cell));
    const last = props.from + attempts.done + 1 === to;
    if (last && !explainPick(lang, frame, cell)) helped.value = true;
  }

  const frame = frameAt(replay, props.from + attempts.done);
  const view = <MazeBoard lang={lang} {...frameLayers(frame, ["path"])} axes onPick={pick} />;
  return (
    <Exercise
      {...props}
      feedback={attempts.feedback}
      scene={() => ({
        pictures: [{ view }],
        lists: helped.value ? [frontierList(lang, frame)] : [],
      })}
    >
      <div class="panes">
        {view}
        <div class="stack">
          <p class="row">
            <Switch
              label={SEARCH_TEXT[lang].reveal[frontierOf(replay).kind]}
              on={helped.value}
              onChange={(on) => helped.value = on}
            />
          </p>
          {helped.value && <MazeFrontier lang={lang} frame={frame} />}
        </div>
      </div>
    </Exercise>
  );
}
