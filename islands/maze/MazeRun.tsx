import type { JSX } from "preact";
import { stepField } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { useMemo } from "preact/hooks";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import { frameLayers, type Layer } from "../../lib/maze/ui/frame_layers.ts";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { MazeLegend } from "../../lib/maze/ui/MazeLegend.tsx";
import { MazeResult } from "../../lib/maze/ui/MazeResult.tsx";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import type { Listing } from "../../lib/listing/listing.ts";
import { bfsLineAt, type CodeLine, lastBfsLine } from "../../lib/maze/figures/bfs_lines.ts";
import type { Algorithm } from "../../lib/maze/maze.ts";
import { frontierList, narrate } from "../../lib/maze/narration.ts";
import { frameAt, replayOf } from "../../lib/maze/replay.ts";
import { mazeLabPath } from "../../lib/maze/lab_path.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import type { MazeOptions } from "../../lib/maze/record.ts";
import { fitsWorksheet } from "../../lib/maze/worksheet/limits.ts";

interface Props extends FigureProps {
  grid: string;
  algorithm?: Algorithm;
  /** The moves, the heuristic and its weight. */
  rules?: MazeOptions;
  layers?: Layer[];
  listing?: Listing;
  /** Steps a breadth-first listing a line at a time, not a cell at a time. */
  byLine?: boolean;
  /** Leaves out the queue and the legend, for a reader who has not met them yet. */
  plain?: boolean;
  /** The step to open on. */
  step?: number | "end";
  speed?: number;
}

/** A search over a small maze that the reader can redraw. */
export default function MazeRun(props: Props): JSX.Element {
  const { lang, id, algorithm = "bfs", layers = ["path"], listing, byLine, step, speed } = props;
  const drawn = useLessonMaze(id, props.grid);
  const replay = useMemo(() => replayOf(searchAsSpace(drawn.maze, algorithm, props.rules)), [
    drawn.maze,
  ]);
  const state = useFigureState(id, { step: stepField(step) });
  const player = usePlayer(byLine ? lastBfsLine(replay) : replay.taken, { ...state, speed });

  function lineAt(step: number): CodeLine {
    if (byLine) return bfsLineAt(lang, replay, step);
    const frame = frameAt(replay, step);
    return { frame, ...narrate(lang, frame) };
  }

  const broad = drawn.maze.cols > 12;
  function scene(step: number): Scene {
    const { frame, sentence, marks, probe } = lineAt(step);
    const picture = frameLayers(frame, layers);
    return {
      pictures: [{
        view: (
          <MazeBoard lang={lang} {...picture} probe={probe} axes={!broad} onEdit={drawn.edit} />
        ),
      }],
      sentence,
      code: listing &&
        { listing, marks, runHref: `/${lang}/code?listing=${listing.name}&grid=${drawn.grid}` },
      lists: props.plain ? undefined : [frontierList(lang, frame)],
    };
  }

  const { taken } = lineAt(player.step).frame;
  const labPath = mazeLabPath(drawn.grid, { algo: algorithm, step: taken, ...props.rules });
  return (
    <StepFigure
      {...props}
      player={player}
      scene={scene}
      labHref={`/${lang}${labPath}`}
      worksheet={fitsWorksheet(drawn.maze)}
      broad={broad}
      legend={!props.plain && !listing && <MazeLegend lang={lang} costs={!!drawn.maze.costs} />}
    >
      <div class="row spread">
        <MazeResult
          lang={lang}
          record={replay}
          pending={player.step < player.last && !drawn.changed}
        />
        <ResetButton lang={lang} of={drawn} />
      </div>
    </StepFigure>
  );
}
