import type { JSX } from "preact";
import MinimaxLab from "../../islands/minimax/MinimaxLab.tsx";
import WholeMinimaxLab from "../../islands/minimax/WholeMinimaxLab.tsx";
import { treeAtPosition } from "../../lib/game/position_tree.ts";
import { isOverlong } from "../../lib/http/address_limits.ts";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import { handOverLink } from "../../lib/import/hand_over.ts";
import { type Opening, standIn } from "../../lib/lab/stand_in/stand_in.ts";
import { describeLinkError } from "../../lib/minimax/errors/describe.ts";
import { resultAttributes, summaryOf, titleOf } from "../../lib/minimax/lab/meta.ts";
import { solveInput } from "../../lib/minimax/lab/solve_input.ts";
import { OPENING_INPUT, readLabQuery } from "../../lib/minimax/lab/query.ts";
import { MINIMAX_PAGE_TEXT } from "../../lib/minimax/lab/page/text/mod.ts";
import { typedParam } from "../../lib/page/typed.ts";
import { BadLink, type Refusal, refuseLink } from "../../lib/site/ui/BadLink.tsx";
import { LabPage } from "../../lib/site/ui/LabPage.tsx";

type Data = Opening | Refusal;

/** A tree with more nodes takes the server more than a few milliseconds to draw. */
const MOST_DRAWN = 130;

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { lang } = state;
    const text = MINIMAX_PAGE_TEXT[lang];
    const link = readLabQuery(url.searchParams, treeAtPosition);
    if (!link.ok) {
      const tree = url.searchParams.get("tree");
      return refuseLink(state, {
        cause: describeLinkError(lang, link.error),
        wayOn: tree
          ? [handOverLink(lang, "minimax", tree).href, text.mend]
          : [`/${lang}/minimax`, text.open],
      });
    }
    const solution = solveInput(link.input ?? OPENING_INPUT, link.view);
    const { description } = state.meta = link.input
      ? { title: titleOf(lang, solution), description: summaryOf(lang, solution, link.view) }
      : { title: text.heading, description: text.intro };
    return {
      data: !isOverlong(url) && solution.nodes.length <= MOST_DRAWN
        ? { query: url.search }
        : standIn(lang, description, resultAttributes(solution)),
    };
  },
};

export default function MinimaxPage(props: PageProps<Data>): JSX.Element {
  const { data, state: { lang } } = props;
  if ("cause" in data) return <BadLink lang={lang} {...data} />;
  const text = MINIMAX_PAGE_TEXT[lang];
  return (
    <LabPage heading={text.heading} intro={text.intro}>
      <LabIsland {...props} data={data} />
    </LabPage>
  );
}

export function LabIsland({ data, url, state: { lang } }: PageProps<Opening>): JSX.Element {
  const params = url.searchParams;
  const Island = params.has("position") || params.has("sort") ||
      (typedParam(params, "mode") || "watch") !== "watch"
    ? WholeMinimaxLab
    : MinimaxLab;
  return <Island lang={lang} {...data} />;
}
