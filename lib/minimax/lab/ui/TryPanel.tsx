import type { JSX } from "preact";
import { writeAnswers } from "../../answers.ts";
import type { Step } from "../../replay.ts";
import { BY_HAND_TEXT } from "../../by_hand/text/mod.ts";
import type { TreeNode } from "../../tree.ts";
import { AnswerPanel } from "../../by_hand/ui/AnswerPanel.tsx";
import type { Answering } from "../../by_hand/ui/answering.ts";
import type { Lab } from "./use_lab.ts";

interface Props {
  lab: Lab;
  answering: Answering;
  steps: Step<TreeNode>[];
}

/** The reader's own search, with the ways on from a verdict. */
export default function TryPanel({ lab, answering, steps }: Props): JSX.Element {
  const { lang, see, edits } = lab;
  const text = BY_HAND_TEXT[lang].panel;
  const { verdict, answers } = answering;
  const mistake = verdict?.status === "wrong" ? verdict.mistake : undefined;
  const tool = (action: "convention" | "show" | "clear", run: () => void): JSX.Element => (
    <button type="button" class="tool" data-action={action} onClick={run}>{text[action]}</button>
  );

  function watch({ type, call, child }: Step<TreeNode>): void {
    lab.step.value = steps.findIndex((step) =>
      step.type === type && step.call === call && step.child === child
    );
    see({ mode: "watch", sort: undefined });
  }

  return (
    <AnswerPanel lang={lang} answering={answering}>
      {writeAnswers(answers) && (
        <div class="row">
          {mistake?.code === "convention" &&
            tool("convention", () => see({ returns: mistake.convention }))}
          {mistake && "step" in mistake && tool("show", () => watch(mistake.step))}
          {tool("clear", () => edits.change({ ...edits.draft, answers: {} }, "version"))}
        </div>
      )}
    </AnswerPanel>
  );
}
