import type { JSX } from "preact";
import Print from "../../../../islands/share/Print.tsx";
import { explainGameError } from "../../../../lib/game/explain_error.ts";
import { positionTitle } from "../../../../lib/game/explain_value.ts";
import { parseMoves } from "../../../../lib/game/parse_moves.ts";
import { readTreeView } from "../../../../lib/game/read_view.ts";
import { boardOf, resultOf } from "../../../../lib/game/rules.ts";
import { TREE_SHEET_TEXT } from "../../../../lib/game/worksheet/text/mod.ts";
import { TreeTasks } from "../../../../lib/game/worksheet/ui/TreeTasks.tsx";
import type { PageProps } from "../../../../lib/http/route.ts";
import {
  type Worksheet,
  worksheetHandler,
  WorksheetPage,
} from "../../../../lib/share/ui/worksheet/WorksheetPage.tsx";

export const handler = worksheetHandler(({ params, url, state: { lang } }, answers) => {
  const position = parseMoves(params.moves ?? "");
  if (!position.ok) return { cause: explainGameError(lang, position.error), status: 404 };
  const { moves } = position;
  if (resultOf(boardOf(moves))) return { cause: TREE_SHEET_TEXT[lang].gameOver };
  const { first = "o" } = readTreeView(moves, url.searchParams).view;
  return {
    title: positionTitle(lang, moves),
    tasks: <TreeTasks {...{ lang, moves, first, answers }} />,
  };
});

export default function TreeWorksheet(props: PageProps<Worksheet>): JSX.Element {
  return <WorksheetPage {...props} printButton={<Print lang={props.state.lang} />} />;
}
