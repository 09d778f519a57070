import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import { ORDER_NAMES } from "./order_names.ts";

interface Props<Measure extends string> {
  lang: Lang;
  /** Each row's heading. */
  rows: Record<Measure, string>;
  /** An order that has not been measured yet is left blank. */
  bfs?: Record<Measure, string>;
  dfs?: Record<Measure, string>;
}

/** The same measures of the two orders, side by side. */
export function OrderTable<Measure extends string>(props: Props<Measure>): JSX.Element {
  const { lang, rows, bfs, dfs } = props;
  return (
    <table class="game-table measures">
      <thead>
        <tr>
          <td />
          <th scope="col">{ORDER_NAMES[lang].bfs}</th>
          <th scope="col">{ORDER_NAMES[lang].dfs}</th>
        </tr>
      </thead>
      <tbody>
        {(Object.keys(rows) as Measure[]).map((measure) => (
          <tr key={measure} data-measure={measure}>
            <th scope="row">{rows[measure]}</th>
            <td>{bfs?.[measure] ?? "–"}</td>
            <td>{dfs?.[measure] ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
