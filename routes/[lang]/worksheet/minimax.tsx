import type { JSX } from "preact";
import Print from "../../../islands/share/Print.tsx";
import { treeAtPosition } from "../../../lib/game/position_tree.ts";
import { describeLinkError } from "../../../lib/minimax/errors/describe.ts";
import { titleOf } from "../../../lib/minimax/lab/meta.ts";
import { solveInput } from "../../../lib/minimax/lab/solve_input.ts";
import { OPENING_INPUT, readLabQuery } from "../../../lib/minimax/lab/query.ts";
import { countLeaves } from "../../../lib/minimax/tree.ts";
import { fitsWorksheet, SHEET_LIMITS } from "../../../lib/minimax/worksheet/limits.ts";
import { MINIMAX_SHEET_TEXT } from "../../../lib/minimax/worksheet/text/mod.ts";
import { MinimaxTasks } from "../../../lib/minimax/worksheet/ui/MinimaxTasks.tsx";
import type { PageProps } from "../../../lib/http/route.ts";
import {
  type Worksheet,
  worksheetHandler,
  WorksheetPage,
} from "../../../lib/share/ui/worksheet/WorksheetPage.tsx";

export const handler = worksheetHandler(({ url, state: { lang } }, answers) => {
  const link = readLabQuery(url.searchParams, treeAtPosition);
  if (!link.ok) return { cause: describeLinkError(lang, link.error) };
  const { input = OPENING_INPUT, view } = link;
  const solution = countLeaves(input.tree) <= SHEET_LIMITS.leaves && solveInput(input, view);
  if (!solution || !fitsWorksheet(solution)) return { cause: MINIMAX_SHEET_TEXT[lang].tooLarge };
  return {
    title: titleOf(lang, solution),
    tasks: <MinimaxTasks {...{ lang, solution, answers }} />,
  };
});

export default function MinimaxWorksheet(props: PageProps<Worksheet>): JSX.Element {
  return <WorksheetPage {...props} printButton={<Print lang={props.state.lang} />} />;
}
