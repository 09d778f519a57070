import type { JSX } from "preact";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { choice, stepField, upTo } from "../../lib/figure/fields.ts";
import { useCodeLanguage } from "../../lib/figure/ui/code_language.ts";
import { RunChoice } from "../../lib/figure/ui/RunChoice.tsx";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import { programState } from "../../lib/trace/ui/program_state.ts";
import type { Listing } from "../../lib/listing/listing.ts";
import { looksAt, type Trace } from "../../lib/trace/trace.ts";
import { BinaryTreePicture } from "../../lib/tree/ui/BinaryTreePicture.tsx";

interface Props extends FigureProps {
  /** A trace's badges count the passes of each node. */
  runs: { label: string; trace: Trace }[];
  listing: Listing;
}

/** Plays a traversal of a binary tree that was traced while the page was rendered. */
export default function BinaryTreeRun({ runs, listing, ...props }: Props): JSX.Element {
  const { lang, id, title } = props;
  const { run, step } = useFigureState(id, { run: choice(upTo(runs.length)), step: stepField() });
  const { label, trace } = runs[run.value];
  const player = usePlayer(trace.steps.length - 1, { step, speed: 2 });
  const program = programState(lang, trace, useCodeLanguage());

  function scene(step: number): Scene {
    const { states, badges } = looksAt(trace.steps, step);
    const { sentence, marks } = trace.steps[step];
    const view = (
      <BinaryTreePicture names={trace.tree.names!} states={states} passes={badges} label={label} />
    );
    return { pictures: [{ view }], sentence, code: { listing, marks }, ...program.at(step) };
  }
  const controls = <RunChoice label={title} runs={runs} chosen={run} />;
  return (
    <StepFigure
      {...props}
      class="short-code"
      player={player}
      scene={scene}
      fullest={program.fullest}
      controls={controls}
    />
  );
}
