import type { JSX } from "preact";
import { picksField } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { Legend } from "../../lib/figure/ui/Legend.tsx";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { formatList } from "../../lib/i18n.ts";
import { searchByHand } from "../../lib/maze/figures/bfs_by_hand.ts";
import { parseGrid } from "../../lib/maze/grid.ts";
import { type Cell, cellAt, formatCell, indexOf } from "../../lib/maze/maze.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import { MAZE_FIGURE_TEXT } from "../../lib/maze/figures/text/mod.ts";
import { MAZE_TEXT } from "../../lib/maze/text/mod.ts";

/** The reader expands frontier cells in any order, and sees what the order does to the path. */
export default function MazeByHand(props: FigureProps & { grid: string }): JSX.Element {
  const { lang } = props;
  const text = MAZE_FIGURE_TEXT[lang].mazeByHand;
  const maze = parseGrid(props.grid);
  const { picks } = useFigureState(props.id, { picks: picksField(maze.walls.length) });
  const { states, distances, added, steps } = searchByHand(maze, picks.value);
  const earlier = picks.value.slice(0, -1);
  const latest = picks.value.at(-1);
  const missed = latest !== undefined && searchByHand(maze, earlier).states[latest] !== "frontier";

  function pick(cell: Cell): void {
    if (steps === undefined) picks.value = [...missed ? earlier : picks.value, indexOf(maze, cell)];
  }

  function sentence(): string {
    const best = searchAsSpace(maze, "bfs").steps!;
    if (steps !== undefined) return steps === best ? text.best(steps) : text.longer(steps, best);
    if (picks.value.length === +missed) return text.begin;
    if (missed) return text.miss(formatCell(cellAt(maze, latest)));
    return added.length > 0 ? text.added(formatList(lang, added.map(formatCell))) : text.nothing;
  }

  const names = MAZE_TEXT[lang].states;
  const view = (
    <MazeBoard lang={lang} maze={maze} states={states} labels={distances} axes onPick={pick} />
  );
  return (
    <StepFigure
      {...props}
      scene={() => ({ pictures: [{ view }], sentence: sentence() })}
      legend={<Legend states={[["frontier", names.frontier], ["visited", names.visited]]} />}
    >
      <p class="row">
        <button type="button" data-action="reset" onClick={() => picks.value = []}>
          {text.again}
        </button>
      </p>
    </StepFigure>
  );
}
