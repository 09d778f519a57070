import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { Card } from "../../../share/ui/card/Card.tsx";
import { looksAtStep } from "../../looks.ts";
import { stepsOf } from "../../replay.ts";
import { GameTreeDrawing } from "../../ui/GameTreePicture.tsx";
import { summaryOf, titleOf } from "../meta.ts";
import { solveInput } from "../solve_input.ts";
import type { LabInput, LabView } from "../query.ts";
import { MINIMAX_PAGE_TEXT } from "../page/text/mod.ts";

/** A link's preview: the finished search or, for a task, the bare tree. */
export function MinimaxCard(
  { lang, input, view }: { lang: Lang; input: LabInput; view: LabView },
): JSX.Element {
  const solution = solveInput(input, view);
  const steps = stepsOf(solution);
  const looks = view.mode === "try" ? undefined : looksAtStep(solution, steps, steps.length - 1);
  return (
    <Card
      lang={lang}
      kicker={MINIMAX_PAGE_TEXT[lang].heading}
      title={titleOf(lang, solution)}
      detail={summaryOf(lang, solution, view)}
    >
      <GameTreeDrawing lang={lang} nodes={solution.nodes} looks={looks} small />
    </Card>
  );
}
