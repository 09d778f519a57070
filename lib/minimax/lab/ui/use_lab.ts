import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { useEdits } from "../../../lab/ui/use_edits.ts";
import { type LabState, MAX_QUERY, useLabAddress, useShell } from "../../../lab/ui/use_shell.ts";
import { currentUrl } from "../../../page/ui/address.ts";
import { writeAnswers } from "../../answers.ts";
import {
  contentOf,
  type LabInput,
  type LabView,
  OPENING_INPUT,
  OPENING_VIEW,
  type PositionTree,
  readLabQuery,
  writeLabQuery,
} from "../query.ts";
import { MINIMAX_LAB_TEXT } from "../text/mod.ts";
import type { LazyPositions } from "./use_positions.ts";

export type Lab = LabState<LabInput, LabView>;

/** The lab's state and its link. It comes from the link or saved work, and goes back to both. */
export function useLab(
  lang: Lang,
  drawnQuery: string,
  positions: LazyPositions,
): [Lab, link: () => string] {
  const { treeAt } = positions;
  const drawn = useMemo(() => readLabQuery(new URLSearchParams(drawnQuery), treeAt), []);
  const view = useSignal(drawn.ok ? drawn.view : OPENING_VIEW);
  const step = useSignal(drawn.ok ? drawn.step : 0);
  const shell = useShell("tree");
  const { work } = shell;
  const opening = drawn.ok && drawn.input || OPENING_INPUT;
  const edits = useEdits(opening, work, (input) => contentOf(input, view.peek()));

  const query = writeLabQuery(edits.draft, view.value, step.value);
  const fits = query.length <= MAX_QUERY;
  const link = useLabAddress(
    shell,
    `/${lang}/minimax?${fits ? query : writeLabQuery(undefined, view.value, step.value)}`,
    fits ? undefined : MINIMAX_LAB_TEXT[lang].tooLarge,
  );

  /** The address is read again, since offline the bare page stands in for every link. */
  function open(treeAt?: PositionTree): void {
    const params = currentUrl().searchParams;
    let shown = readLabQuery(params, treeAt);
    if (shown.ok) {
      const linked = shown.input && contentOf(shown.input, shown.view);
      const kept = work.open({ linked });
      if (kept !== linked) {
        shown = readLabQuery(new URLSearchParams(`${kept}&${withoutInput(params)}`), treeAt);
      }
    }
    if (shown.ok) {
      if (shown.input) edits.open(shown.input);
      [view.value, step.value] = [shown.view, shown.step];
      return;
    }
    const { error } = shown;
    const refuse = (): void => {
      work.open({ linked: contentOf(opening, view.peek()) });
      import("../../errors/describe.ts").then(
        ({ describeLinkError }) => shell.fault.value = describeLinkError(lang, error),
        shell.onFail,
      );
    };
    if (error.code === "position" && !treeAt) {
      positions.load().then((game) => open(game.treeAt), refuse);
    } else refuse();
  }
  useLayoutEffect(() => open(treeAt), []);

  function see(changes: Partial<LabView>): void {
    const before = contentOf(edits.draft, view.peek());
    view.value = { ...view.peek(), ...changes };
    const after = writeAnswers(edits.draft.answers) && contentOf(edits.draft, view.peek());
    if (after && after !== before) work.save(after);
  }
  const lab = useMemo(
    () => ({ lang, shell, edits, view: view.value, see, step }),
    [shell, edits, view.value],
  );
  return [lab, link];
}

function withoutInput(params: URLSearchParams): URLSearchParams {
  const inputs = ["tree", "position", "seed", "root", "work"];
  return new URLSearchParams([...params].filter(([name]) => !inputs.includes(name)));
}
