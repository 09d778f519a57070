import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { formatCell } from "../../maze.ts";
import { cellOfEntry, frameAt, replayOf } from "../../replay.ts";
import { isWeighted, type SearchRecord } from "../../record.ts";
import { searchMaze } from "../../search.ts";
import { formatCost } from "../../../search/format.ts";
import { currentEntry } from "../../../search/frame.ts";
import { frontierOf } from "../../../search/replay.ts";
import { betterRoute, riskOf } from "../../cheapest.ts";
import { frontierList } from "../../narration.ts";
import { describeRules } from "../rules.ts";
import { frameLayers } from "../../ui/frame_layers.ts";
import { MazePicture } from "../../ui/MazePicture.tsx";
import { Blank } from "../../../share/ui/worksheet/Sheet.tsx";
import { MAZE_SHEET_TEXT } from "../text/mod.ts";

const TABLE_ROWS = 6;
const PRIORITIES_ASKED = 3;

interface Props {
  lang: Lang;
  record: SearchRecord;
  answers: boolean;
}

export function MazeTasks({ lang, record, answers }: Props): JSX.Element {
  const text = MAZE_SHEET_TEXT[lang];
  const { maze, taken } = record;
  const replay = replayOf(record);
  const { kind } = frontierOf(record);
  const weighted = isWeighted(record);
  const { labels, path } = frameLayers(frameAt(replay, taken), ["order", "path"]);
  const rows = Array.from({ length: Math.min(TABLE_ROWS, taken) }, (_, before) => {
    // A search that finds no way out empties its stack only after the last cell is visited.
    const frame = { ...frameAt(replay, before + 1), ...kind === "stack" && { done: false } };
    const list = frontierList(lang, frame);
    const length = Math.min(list.length, replay.queue ? PRIORITIES_ASKED : Infinity);
    const waiting = Array.from({ length }, (_, place) => list.entry(place).text);
    const current = formatCell(cellOfEntry(replay, currentEntry(frame)));
    return [current, waiting.join(replay.queue ? ", " : " ") || text.empty];
  });
  const costAnswer = (cost: number | null): string | false =>
    answers && (cost === null ? text.none : formatCost(lang, cost));
  return (
    <>
      <p>{describeRules(lang, replay)}</p>
      <ol class="sheet-tasks">
        <li>
          {text.number[kind]}
          <div class="sheet-maze" style={{ "--cols": maze.cols + 1, "--rows": maze.rows + 1 }}>
            <MazePicture maze={maze} axes {...answers && { labels, path }} />
          </div>
        </li>
        <li>
          {text.table}
          <table>
            <thead>
              <tr>
                <th>{text.step}</th>
                <th>{text.cell[kind]}</th>
                <th>{text.after[kind]}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, row) => (
                <tr key={row}>
                  <th scope="row">{row + 1}</th>
                  {cells.map((cell, column) => (
                    // The first row is worked as an example.
                    <td key={column} class={row > 0 ? "answer" : undefined}>
                      {(answers || row === 0) && cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </li>
        <li>
          {weighted ? text.pathCost : text.path} <Blank answer={costAnswer(record.cost)} />
        </li>
        <li>
          {text.count} <Blank answer={answers && taken} />
        </li>
        {riskOf(record) && (
          <li>
            {weighted ? text.cheapest : text.shortest}{" "}
            <Blank answer={costAnswer((betterRoute(record, searchMaze) ?? record).cost)} />
          </li>
        )}
      </ol>
    </>
  );
}
