import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { Blank } from "../../../share/ui/worksheet/Sheet.tsx";
import { FIELDS } from "../../answers.ts";
import { answerKey } from "../../by_hand/check.ts";
import { looksAtStep } from "../../looks.ts";
import { cutTest } from "../../narration.ts";
import { bestLine, stepsOf } from "../../replay.ts";
import { MINIMAX_TEXT } from "../../text/mod.ts";
import type { Solution, TreeNode } from "../../tree.ts";
import { GameTreeDrawing } from "../../ui/GameTreePicture.tsx";
import { formatValue, parseValue } from "../../values.ts";
import { MINIMAX_SHEET_TEXT } from "../text/mod.ts";

/** Nodes across one table, which leaves each about 15 mm to write in. */
const PER_TABLE = 10;

interface Props {
  lang: Lang;
  solution: Solution;
  answers: boolean;
}

/** A tree to work by hand, or its key. */
export function MinimaxTasks({ lang, solution, answers }: Props): JSX.Element {
  const [text, { fields, conventions }] = [MINIMAX_SHEET_TEXT[lang], MINIMAX_TEXT[lang]];
  const { nodes, rules } = solution;
  const prunes = solution.algorithm === "alphabeta";
  const steps = stepsOf(solution);
  const key = answerKey(solution);
  const inner = nodes.filter(({ kind }) => kind !== "leaf").sort((a, b) => a.depth - b.depth);
  const across = Math.ceil(inner.length / Math.ceil(inner.length / PER_TABLE));
  const tables = inner.flatMap((_, at) => at % across === 0 ? [inner.slice(at, at + across)] : []);
  const [, move] = bestLine(solution.root);

  function cell({ id, kind }: TreeNode, field: typeof FIELDS[number]): JSX.Element | string {
    if (kind === "chance" && field !== "value") return "–";
    const entry = key[id]?.[field];
    return answers
      ? <span class="answer">{entry ? formatValue(parseValue(entry)!) : text.cut}</span>
      : "";
  }

  return (
    <div class="minimax-sheet">
      <p>
        {text.shapes}
        {nodes.some(({ kind }) => kind === "chance") && text.chance}
        {prunes && text.rules(rules.rightToLeft, cutTest(rules), conventions[rules.returns])}
      </p>
      <div role="img" aria-label={MINIMAX_TEXT[lang].picture.name}>
        <GameTreeDrawing
          lang={lang}
          nodes={nodes}
          looks={answers ? looksAtStep(solution, steps, steps.length - 1) : undefined}
        />
      </div>
      <ol class="sheet-tasks">
        <li>
          {prunes ? text.windows : text.values}
          {tables.map((row) => (
            <table key={row[0].id}>
              <tbody>
                <tr>
                  <th scope="row">{text.node}</th>
                  {row.map(({ id, label }) => <th key={id} scope="col">{label}</th>)}
                </tr>
                {FIELDS.slice(prunes ? 0 : -1).map((field) => (
                  <tr key={field}>
                    <th scope="row">{fields[field]}</th>
                    {row.map((node) => <td key={node.id}>{cell(node, field)}</td>)}
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
        </li>
        {prunes && (
          <li>
            {text.cuts} <Blank answer={answers && solution.leavesVisited} />
          </li>
        )}
        {move && (
          <li>
            {text.move} <Blank answer={answers && move.node.label} />
          </li>
        )}
      </ol>
    </div>
  );
}
