import type { JSX } from "preact";
import Print from "../../../islands/share/Print.tsx";
import { riskOf } from "../../../lib/maze/cheapest.ts";
import { FIRST_GRID, parseGrid } from "../../../lib/maze/grid.ts";
import { describeLabError } from "../../../lib/maze/lab/page/describe_error.ts";
import { readLabQuery } from "../../../lib/maze/lab/query.ts";
import { searchesOf } from "../../../lib/maze/lab/setup.ts";
import { searchMaze } from "../../../lib/maze/search.ts";
import { labTitle } from "../../../lib/maze/lab/title.ts";
import { fitsWorksheet } from "../../../lib/maze/worksheet/limits.ts";
import { MAZE_SHEET_TEXT } from "../../../lib/maze/worksheet/text/mod.ts";
import { MazeTasks } from "../../../lib/maze/worksheet/ui/MazeTasks.tsx";
import type { PageProps } from "../../../lib/http/route.ts";
import {
  type Worksheet,
  worksheetHandler,
  WorksheetPage,
} from "../../../lib/share/ui/worksheet/WorksheetPage.tsx";

export const handler = worksheetHandler(({ url, state: { lang } }, answers) => {
  const link = readLabQuery(url.searchParams);
  if (!link.ok) return { cause: describeLabError(lang, link.error) };
  const { grid, from } = link.query;
  const maze = grid === undefined && !from ? parseGrid(FIRST_GRID) : link.maze;
  if (!maze || !fitsWorksheet(maze)) return { cause: MAZE_SHEET_TEXT[lang].tooLarge };
  // A sheet that may miss the best path asks for that too, so it suits a race.
  const records = searchesOf(maze, link.query, searchMaze);
  const record = records.findLast(riskOf) ?? records.at(-1)!;
  return {
    title: labTitle(lang, { ...link.query, algo: record.algorithm }, maze),
    tasks: <MazeTasks {...{ lang, record, answers }} />,
  };
});

export default function MazeWorksheet(props: PageProps<Worksheet>): JSX.Element {
  return <WorksheetPage {...props} printButton={<Print lang={props.state.lang} />} />;
}
