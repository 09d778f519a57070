import type { JSX } from "preact";
import { choice } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { Segmented } from "../../lib/figure/ui/Segmented.tsx";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { formatList } from "../../lib/i18n.ts";
import { COMPARE_TEXT } from "../../lib/maze/compare/text/mod.ts";
import { isEnd, type Stroke, strokeFrom, withCost } from "../../lib/maze/edit.ts";
import { type Algorithm, type Cell, costOf, type Maze } from "../../lib/maze/maze.ts";
import { frameAt, replayOf } from "../../lib/maze/replay.ts";
import { mazeLabPath } from "../../lib/maze/lab_path.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import { frameLayers, type Layer } from "../../lib/maze/ui/frame_layers.ts";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { MazeLegend } from "../../lib/maze/ui/MazeLegend.tsx";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import { formatCost } from "../../lib/search/format.ts";
import { SEARCH_TEXT } from "../../lib/search/text/mod.ts";
import type { LabView } from "../../lib/maze/lab/query.ts";

interface Props extends FigureProps {
  /** If it has any mud, the reader can paint mud as well as walls. */
  grid: string;
  algorithms: Algorithm[];
  /** Weights of the heuristic to choose from. It opens on 1. */
  weights?: number[];
  layers?: Layer[];
}

const MUD = 5;

function paintMud(origin: Maze, first: Cell): Stroke {
  if (isEnd(origin, first)) return strokeFrom(origin, first);
  const cost = costOf(origin, first) === MUD ? 1 : MUD;
  return (maze, cells) => withCost(maze, cells.filter((cell) => !isEnd(maze, cell)), cost);
}

/** Finished searches of one maze, side by side, which follow each change to it at once. */
export default function MazeCompare(props: Props): JSX.Element {
  const { lang, id, algorithms, weights, layers = ["path"] } = props;
  const text = COMPARE_TEXT[lang];
  const { names } = SEARCH_TEXT[lang];
  const drawn = useLessonMaze(id, props.grid);
  const hasMud = props.grid.includes(`${MUD}`);
  const { brush, weight } = useFigureState(id, {
    brush: choice<"mud" | "walls">(hasMud ? ["mud", "walls"] : ["walls"]),
    weight: choice(weights ?? [1], 1),
  });
  const rules = weights && { weight: weight.value };
  const replays = algorithms.map((algorithm) =>
    replayOf(searchAsSpace(drawn.maze, algorithm, rules))
  );
  const many = algorithms.length > 2;

  function sentence(): string {
    const least = searchAsSpace(drawn.maze, "dijkstra").cost;
    if (least === null) return text.noPaths;
    const missed = replays.filter(({ cost }) => cost! > least).map((one) => names[one.algorithm]);
    return missed.length > 0
      ? text.missed(formatCost(lang, least), formatList(lang, missed))
      : text.allCheapest(formatCost(lang, least));
  }

  const scene = (): Scene => ({
    sentence: sentence(),
    pictures: replays.map((replay) => ({
      label: `${names[replay.algorithm]}${many ? "\n" : " · "}${text.visited(replay.taken)} · ${
        replay.cost === null ? text.noPath : text.cost(formatCost(lang, replay.cost))
      }`,
      view: (
        <MazeBoard
          lang={lang}
          {...frameLayers(frameAt(replay, replay.taken), layers)}
          strokeFrom={brush.value === "mud" ? paintMud : undefined}
          onEdit={drawn.edit}
        />
      ),
    })),
  });

  const controls = weights
    ? (
      <>
        <span class="hint">{text.weight}</span>
        <Segmented
          label={text.weight}
          options={weights.map((one) => [one, `${one}`] as const)}
          value={weight.value}
          onChange={(one) => weight.value = one}
        />
      </>
    )
    : hasMud && (
      <Segmented<"mud" | "walls">
        label={text.brush}
        options={[["mud", text.mud], ["walls", text.walls]]}
        value={brush.value}
        onChange={(one) => brush.value = one}
      />
    );
  const searches: Partial<LabView> = algorithms.length === 2
    ? { algo: "race", race: [algorithms[0], algorithms[1]] }
    : { algo: algorithms.at(-1) };
  return (
    <StepFigure
      {...props}
      class={many ? "maze-compare many" : "maze-compare"}
      scene={scene}
      controls={controls}
      labHref={`/${lang}${mazeLabPath(drawn.grid, { ...searches, step: "end", ...rules })}`}
      worksheet={false}
      broad
    >
      <div class="row spread">
        <MazeLegend lang={lang} costs={hasMud} />
        <ResetButton lang={lang} of={drawn} />
      </div>
    </StepFigure>
  );
}
