import type { JSX } from "preact";
import { flag, stepField } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { cellStack } from "../../lib/maze/ui/cell_stack.ts";
import { useMemo } from "preact/hooks";
import { Switch } from "../../lib/figure/ui/Switch.tsx";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { MazeResult } from "../../lib/maze/ui/MazeResult.tsx";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import type { Listing } from "../../lib/listing/listing.ts";
import { layeredStates } from "../../lib/maze/layered_states.ts";
import { searchAsSpace } from "../../lib/maze/search_as_space.ts";
import { walkMaze, withReturns } from "../../lib/maze/figures/walk/walk.ts";
import { narrateWalk } from "../../lib/maze/figures/walk/walk_sentence.ts";
import { WALK_TEXT } from "../../lib/maze/figures/walk/text/mod.ts";
import { SEARCH_TEXT } from "../../lib/search/text/mod.ts";
import { mazeLabPath } from "../../lib/maze/lab_path.ts";

interface Props extends FigureProps {
  grid: string;
  listing: Listing;
  recursive?: boolean;
  /** A recursive listing with no visited set. Given one, the reader can switch the set off. */
  forgetful?: Listing;
}

/** A depth-first listing, stepped a push or a pop at a time over a maze that can be redrawn. */
export default function MazeWalk(props: Props): JSX.Element {
  const { lang, id, recursive = false, forgetful } = props;
  const text = WALK_TEXT[lang].mazeWalk;
  const drawn = useLessonMaze(id, props.grid);
  const state = useFigureState(id, { visited: flag(true), step: stepField() });
  const remembers = !forgetful || state.visited.value;
  const walk = useMemo(() => walkMaze(drawn.maze, remembers), [drawn.maze, remembers]);
  const handsUp = recursive && !forgetful;
  const steps = handsUp ? withReturns(walk) : walk;
  const player = usePlayer(steps.length - 1, { step: state.step, speed: forgetful ? 5 : 2 });
  const ending = walk.at(-1)!;
  const listing = remembers ? props.listing : forgetful!;

  function scene(step: number): Scene {
    const { kind, stack } = steps[step];
    const found = kind === "found" || kind === "hand-up";
    // Recursion builds its path from the goal backwards, as the calls return.
    const path = found ? ending.stack.slice(handsUp ? stack.length - 1 : 0) : [];
    const states = layeredStates(drawn.maze, {
      visited: remembers ? steps.slice(0, step + 1).map(({ cell }) => cell) : [],
      frontier: stack,
      current: stack.slice(-1),
      path,
    });
    const picture = { maze: drawn.maze, states, path: found ? ending.stack : stack };
    const { frontier, ends } = SEARCH_TEXT[lang];
    return {
      pictures: [{ view: <MazeBoard lang={lang} {...picture} axes onEdit={drawn.edit} /> }],
      sentence: narrateWalk(lang, steps[step], recursive, path.length),
      code: {
        listing,
        marks: [kind],
        runHref: `/${lang}/code?listing=${listing.name}&grid=${drawn.grid}`,
      },
      lists: [cellStack(recursive ? text.calls : frontier.stack, ends.stack, stack)],
    };
  }

  const pending = player.step < player.last && !drawn.changed;
  return (
    <StepFigure
      {...props}
      player={player}
      scene={scene}
      labHref={`/${lang}${mazeLabPath(drawn.grid, { algo: "dfs" })}`}
      controls={forgetful && (
        <Switch
          label={text.visited}
          on={remembers}
          onChange={(on) => state.visited.value = on}
        />
      )}
    >
      <div class="row spread">
        {ending.kind === "found" || ending.kind === "none"
          ? <MazeResult lang={lang} record={searchAsSpace(drawn.maze, "dfs")} pending={pending} />
          : <p class="maze-result">{!pending && <b>{text.endless}</b>}</p>}
        <ResetButton lang={lang} of={drawn} />
      </div>
    </StepFigure>
  );
}
