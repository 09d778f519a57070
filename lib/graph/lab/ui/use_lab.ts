import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { useEdits } from "../../../lab/ui/use_edits.ts";
import { type LabState, MAX_QUERY, useLabAddress, useShell } from "../../../lab/ui/use_shell.ts";
import { currentUrl } from "../../../page/ui/address.ts";
import type { Graph } from "../../graph.ts";
import { contentOf, type LabView, readLabQuery, shownBy, writeView } from "../query.ts";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";

export interface Lab extends LabState<Graph, LabView> {
  graph: Graph;
}

/** The lab's state and its link. It comes from the link or saved work, and goes back to both. */
export function useLab(lang: Lang, drawnQuery: string): [Lab, link: () => string] {
  const drawn = useMemo(() => shownBy(new URLSearchParams(drawnQuery)), []);
  const view = useSignal(drawn.view);
  const step = useSignal(drawn.step);
  const shell = useShell("graph");
  const { work } = shell;
  const edits = useEdits(drawn.graph, work, contentOf);

  const content = contentOf(edits.draft);
  const fits = content.length <= MAX_QUERY;
  const link = useLabAddress(
    shell,
    `/${lang}/graph?${fits ? `${content}&` : ""}${writeView(view.value, step.value)}`,
    fits ? undefined : GRAPH_LAB_TEXT[lang].tooLarge,
  );

  // The address is read again, since offline the bare page stands in for every link.
  useLayoutEffect(() => {
    const asked = readLabQuery(currentUrl().searchParams);
    const linked = asked.ok && asked.graph ? contentOf(asked.graph) : undefined;
    const kept = asked.ok ? work.open({ linked }) : undefined;
    const shown = kept === linked ? asked : readLabQuery(new URLSearchParams(kept));
    if (asked.ok) [view.value, step.value] = [asked.view, asked.step];
    if (!shown.ok) {
      work.open({ linked: content });
      import("../../errors/describe.ts").then(
        ({ describeLinkError }) => shell.fault.value = describeLinkError(lang, shown.error),
        shell.onFail,
      );
    } else if (shown.graph && kept !== content) edits.open(shown.graph);
  }, []);

  const see: Lab["see"] = (changes) => void (view.value = { ...view.peek(), ...changes });
  const lab = useMemo(
    () => ({ lang, shell, graph: edits.draft, edits, view: view.value, see, step }),
    [shell, edits, view.value],
  );
  return [lab, link];
}
