import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { choice, flag, stepField } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { useMemo } from "preact/hooks";
import { Segmented } from "../../lib/figure/ui/Segmented.tsx";
import { Switch } from "../../lib/figure/ui/Switch.tsx";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import { frameLayers } from "../../lib/maze/ui/frame_layers.ts";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { SearchTree } from "../../lib/maze/ui/SearchTree.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import type { Cell } from "../../lib/maze/maze.ts";
import { frameAt, replayOf } from "../../lib/maze/replay.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import { MAZE_TEXT } from "../../lib/maze/text/mod.ts";
import { SEARCH_TEXT } from "../../lib/search/text/mod.ts";
import { mazeLabPath } from "../../lib/maze/lab_path.ts";

const FRAMES = 40;

interface Props extends FigureProps {
  grid: string;
  /** The sentences for the tree lying in the maze, on its way, and hanging. */
  stages: [string, string, string];
}

/** A finished search, whose parent links lift out of the maze and hang as a tree. */
export default function MazeUnfold({ grid, stages, ...props }: Props): JSX.Element {
  const { lang, id } = props;
  const drawn = useLessonMaze(id, grid);
  const { algo, editing, step } = useFigureState(id, {
    algo: choice(["dfs", "bfs"]),
    // A finger cannot hover, so a tap must be able to point without building a wall.
    editing: flag(),
    step: stepField(),
  });
  const pointed = useSignal<Cell | undefined>(undefined);
  const frame = useMemo(
    () => frameAt(replayOf(searchAsSpace(drawn.maze, algo.value)), Infinity),
    [drawn.maze, algo.value],
  );
  const player = usePlayer(FRAMES, { step, speed: 30 });

  function scene(step: number): Scene {
    const unfold = step / FRAMES;
    const board = (
      <MazeBoard
        lang={lang}
        {...frameLayers(frame, ["arrows", "path"])}
        axes
        onEdit={editing.value ? drawn.edit : undefined}
        onPoint={(cell) => pointed.value = cell}
      />
    );
    const tree = <SearchTree lang={lang} frame={frame} unfold={unfold} pointed={pointed.value} />;
    return {
      pictures: [{ view: board }, { view: tree }],
      sentence: stages[Math.ceil(unfold) + Math.floor(unfold)],
    };
  }

  const { mazeUnfold } = MAZE_TEXT[lang];
  const { names } = SEARCH_TEXT[lang];
  const controls = (
    <>
      <Segmented
        label={props.title}
        options={[["bfs", names.bfs], ["dfs", names.dfs]] as const}
        value={algo.value}
        onChange={(value) => algo.value = value}
      />
      <div class="row">
        <Switch label={mazeUnfold.edit} on={editing.value} onChange={(on) => editing.value = on} />
        <ResetButton lang={lang} of={drawn} />
      </div>
    </>
  );
  const labHref = `/${lang}${mazeLabPath(drawn.grid, { algo: algo.value, step: frame.taken })}`;
  return (
    <StepFigure
      {...props}
      player={player}
      scene={scene}
      controls={controls}
      labHref={labHref}
      class="unfold"
      broad
    />
  );
}
