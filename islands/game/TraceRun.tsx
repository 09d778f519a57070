import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { choice, stepField, upTo } from "../../lib/figure/fields.ts";
import { useCodeLanguage } from "../../lib/figure/ui/code_language.ts";
import type { FigureProps } from "../../lib/figure/ui/Figure.tsx";
import type { Scene } from "../../lib/figure/ui/scene.ts";
import { RunChoice } from "../../lib/figure/ui/RunChoice.tsx";
import { StepFigure } from "../../lib/figure/ui/StepFigure.tsx";
import { useFigureState } from "../../lib/figure/ui/use_figure_state.ts";
import { usePlayer } from "../../lib/figure/ui/use_player.ts";
import type { GameTrace } from "../../lib/game/trace/game_recorder.ts";
import { programState, statesUsed } from "../../lib/trace/ui/program_state.ts";
import { StateLegend } from "../../lib/game/trace/ui/StateLegend.tsx";
import { TracePicture } from "../../lib/game/trace/ui/TracePicture.tsx";
import { treePath } from "../../lib/game/tree_path.ts";
import type { Listing } from "../../lib/listing/listing.ts";
import { layoutOf, looksAt } from "../../lib/trace/trace.ts";

/** With no more lines than this, the variables fit under the code and the tree can be larger. */
const SHORT_LISTING = 13;

interface Run {
  trace: GameTrace;
  listing?: Listing;
}

interface Props extends FigureProps, Partial<Run> {
  /** In place of `trace`, several to choose from. One with no listing has the figure's. */
  runs?: (Run & { label: string })[];
  /** Badges are heights, and are drawn as bands too. */
  bands?: boolean;
  /** The step to open on. */
  step?: number | "end";
  speed?: number;
}

/** Plays a listing that was traced while the page was rendered, so the browser needs no tracer. */
export default function TraceRun({ runs, ...props }: Props): JSX.Element {
  const { lang, id, speed = 2 } = props;
  const { run, step } = useFigureState(id, {
    run: { ...choice(upTo(runs?.length ?? 1)), suffix: "-run" },
    step: stepField(props.step),
  });
  const { trace, listing = props.listing } = runs?.[run.value] ?? props as Run;
  const { tree, steps, view, lab } = trace;
  const player = usePlayer(steps.length - 1, { step, speed });
  const language = useCodeLanguage();
  const program = useMemo(() => programState(lang, trace, language), [trace, language]);

  function scene(at: number): Scene {
    const { marks, tops, current, sentence, typescript } = steps[at];
    const { states, badges } = looksAt(steps, at);
    const picture = { lang, id, tree, states, badges, layout: layoutOf(tree, tops) };
    const named = Object.entries(tree.names ?? {}).filter(([, name]) => /^[A-Z]$/.test(name));
    return {
      pictures: [{ view: <TracePicture {...picture} bands={props.bands} watched={current} /> }],
      sentence: language === "typescript" && typescript || sentence,
      code: listing && { listing, marks },
      ...program.at(at),
      chips: Object.fromEntries(named.map(([node, name]) => [name, states[node] ?? ""])),
    };
  }

  const [from, to] = listing?.python.excerpt ?? [0, Infinity];
  const { failed, step: labStep } = steps[player.step];
  return (
    <StepFigure
      {...props}
      class={["trace", failed && "failed", to - from <= SHORT_LISTING && "short-code"].filter(
        Boolean,
      ).join(" ")}
      player={player}
      scene={scene}
      fullest={{ ...program.fullest, chips: scene(0).chips }}
      labHref={lab
        ? `${lab}&step=${player.step}`
        : view && treePath(lang, { ...view, step: labStep })}
      broad={!steps.some(({ variables }) => variables)}
      legend={<StateLegend lang={lang} used={statesUsed(trace)} />}
      controls={runs && <RunChoice label={props.title} runs={runs} chosen={run} />}
    />
  );
}
