import type { JSX } from "preact";
import { choice, stepField, upTo } from "../../lib/figure/fields.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { RunChoice } from "../../lib/figure/ui/RunChoice.tsx";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import {
  type GraphStep,
  type LessonGraph,
  lessonGraph,
  looksOf,
} from "../../lib/graph/figures/sight.ts";
import { GRAPH_FIGURES_TEXT } from "../../lib/graph/figures/text/mod.ts";
import { queryOf } from "../../lib/graph/link.ts";
import { GraphPicture } from "../../lib/graph/ui/GraphPicture.tsx";
import type { Listing } from "../../lib/listing/listing.ts";

interface Props extends FigureProps {
  /** With several, the reader chooses one by its label. */
  runs: { label?: string; graph: LessonGraph; steps: GraphStep[] }[];
  listing: Listing;
  frontier?: "priorityQueue" | "deque";
}

/** A listing that searches a graph with costs, traced while the page was rendered. */
export default function GraphTrace({ runs, listing, frontier, ...props }: Props): JSX.Element {
  const { lang, id } = props;
  const text = GRAPH_FIGURES_TEXT[lang];
  const { run, step } = useFigureState(id, { run: choice(upTo(runs.length)), step: stepField() });
  const { graph: link, steps } = runs[run.value];
  const graph = lessonGraph(link);
  const player = usePlayer(steps.length - 1, { step, speed: 1 });
  const [label, hint] = text[frontier ?? "priorityQueue"];

  function scene(step: number): Scene {
    const { marks, sentence, frontier: entries } = steps[step];
    const looks = looksOf(graph, steps[step]);
    return {
      pictures: [{ view: <GraphPicture lang={lang} graph={graph} looks={looks} estimates /> }],
      sentence,
      code: { listing, marks },
      lists: [{
        label,
        hint,
        length: entries.length,
        entry: (place) =>
          entries[place][1]
            ? { text: `${entries[place][0]} (${text.stale})`, state: "visited" }
            : { text: entries[place][0], state: "frontier" },
      }],
    };
  }

  const algo = link.h ? "astar" : "dijkstra";
  const longest = Math.max(...steps.map(({ frontier }) => frontier.length));
  const controls = runs.length > 1 && <RunChoice label={props.title} runs={runs} chosen={run} />;
  return (
    <StepFigure
      {...props}
      player={player}
      scene={scene}
      fullest={scene(steps.findIndex(({ frontier }) => frontier.length === longest))}
      controls={controls}
      labHref={link.negative
        ? undefined
        : `/${lang}/graph?${queryOf({ ...link, algo, ties: "name" })}`}
    />
  );
}
