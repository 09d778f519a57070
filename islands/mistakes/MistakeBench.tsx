import type { JSX } from "preact";
import { picksField } from "../../lib/figure/fields.ts";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { Figure, type FigureProps } from "../../lib/figure/ui/Figure.tsx";
import { MazeBoard } from "../../lib/maze/ui/MazeBoard.tsx";
import { ResetButton } from "../../lib/maze/ui/ResetButton.tsx";
import { useLessonMaze } from "../../lib/maze/ui/use_lesson_maze.ts";
import { answerText } from "../../lib/mistakes/describe_answer.ts";
import { SEARCH_MISTAKES, searcher } from "../../lib/mistakes/search.ts";
import { MISTAKES_TEXT } from "../../lib/mistakes/text/mod.ts";
import { mazeLabPath } from "../../lib/maze/lab_path.ts";

/** The reader redraws a maze until faulty searches disagree with the correct one. */
export default function MistakeBench(props: FigureProps & { grid: string }): JSX.Element {
  const { lang, id } = props;
  const text = MISTAKES_TEXT[lang].mistakeBench;
  const drawn = useLessonMaze(id, props.grid);
  const right = searcher()(drawn.maze).answer;
  const answers = SEARCH_MISTAKES.map((mistake) => searcher(mistake)(drawn.maze).answer);
  // A program stays caught when the maze changes again, since no one maze exposes them all.
  const { earlier } = useFigureState(id, { earlier: picksField(SEARCH_MISTAKES.length) });
  const caught = new Set([
    ...earlier.value,
    ...answers.flatMap((answer, n) => answer === right ? [] : n),
  ]);
  function edit(maze?: Maze): void {
    earlier.value = [...caught].sort();
    if (maze) drawn.edit(maze);
    else drawn.reset();
  }

  const view = <MazeBoard lang={lang} maze={drawn.maze} axes onEdit={edit} />;
  const tally = text.tally(caught.size, answers.length);
  const scene = (): Scene => ({
    pictures: [{ view }],
    sentence: tally,
    values: [right, ...answers].map((
      answer,
      n,
    ) => [
      n ? text.program(n) : text.right,
      (answer === right ? "" : "✗ ") + answerText(lang, answer),
    ]),
  });
  return (
    <Figure {...props} scene={scene} labHref={`/${lang}${mazeLabPath(drawn.grid)}`}>
      <div class="panes">
        {view}
        <table class="mistake-bench">
          <tbody>
            <tr>
              <th scope="row">{text.right}</th>
              <td>{answerText(lang, right)}</td>
            </tr>
            {answers.map((answer, n) => (
              <tr key={n} data-wrong={answer !== right || undefined}>
                <th scope="row">
                  {text.program(n + 1)} {caught.has(n) && <span class="chip">{text.caught}</span>}
                </th>
                <td>{answer !== right && "✗ "}{answerText(lang, answer)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row spread">
        <p role="status">{tally}</p>
        <ResetButton lang={lang} of={{ ...drawn, reset: () => edit() }} />
      </div>
    </Figure>
  );
}
