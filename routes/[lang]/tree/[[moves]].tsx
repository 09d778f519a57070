import type { JSX } from "preact";
import { PlainSteps } from "../../../lib/game/explorer/ui/PlainSteps.tsx";
import { BadLink, type Refusal, refuseLink } from "../../../lib/site/ui/BadLink.tsx";
import { firstFrameOf } from "../../../lib/game/explorer/first_frame.ts";
import TraversalExplorer from "../../../islands/game/TraversalExplorer.tsx";
import TreeBuilder from "../../../islands/game/TreeBuilder.tsx";
import TreeExplorer from "../../../islands/game/TreeExplorer.tsx";
import type { ExplorerProps } from "../../../lib/game/explorer/ui/Explorer.tsx";
import { explainGameError } from "../../../lib/game/explain_error.ts";
import { openTreeLink } from "../../../lib/game/open_link.ts";
import { treePath, type TreeView } from "../../../lib/game/tree_path.ts";
import { positionSummary, positionTitle } from "../../../lib/game/explain_value.ts";
import { redirect } from "../../../lib/http/redirect.ts";
import type { Handlers, PageProps } from "../../../lib/http/route.ts";
import { EXPLORER_PAGE_TEXT } from "../../../lib/game/explorer/page/text/mod.ts";

type Data = { view: TreeView } | Refusal;

export const handler: Handlers<Data> = {
  GET({ params, url, state }) {
    const { lang } = state;
    const link = openTreeLink(lang, params.moves ?? "", url.searchParams);
    if (link.kind === "redirect") return redirect(link.path);
    if (link.kind === "bad") {
      const { error, nearest, status } = link;
      return refuseLink(state, {
        cause: explainGameError(lang, error),
        wayOn: [treePath(lang, nearest), EXPLORER_PAGE_TEXT[lang].page.nearest(nearest.moves)],
      }, status);
    }
    const { moves, first } = link.view;
    state.meta = {
      title: positionTitle(lang, moves),
      description: positionSummary(lang, moves, first),
    };
    return { data: { view: link.view } };
  },
};

export default function TreePage({ data, state: { lang } }: PageProps<Data>): JSX.Element {
  const text = EXPLORER_PAGE_TEXT[lang].page;
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  return (
    <div class="tree-page">
      <header>
        <h1>{text.heading}</h1>
        <p>{text.intro}</p>
      </header>
      <PlainSteps lang={lang} view={data.view} />
      <ExplorerIsland lang={lang} view={data.view} />
      <TreeBuilder lang={lang} id="build" title={text.build} />
    </div>
  );
}

export function ExplorerIsland({ view, ...props }: ExplorerProps): JSX.Element {
  const Island = view.order ? TraversalExplorer : TreeExplorer;
  return <Island {...props} view={firstFrameOf(view)} />;
}
