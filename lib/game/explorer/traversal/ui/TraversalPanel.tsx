import type { JSX } from "preact";
import { Legend } from "../../../../figure/ui/Legend.tsx";
import { Segmented } from "../../../../figure/ui/Segmented.tsx";
import type { Lang } from "../../../../i18n.ts";
import type { TreeView } from "../../../tree_path.ts";
import { isOrder, type Order } from "../../../order.ts";
import { playerAt } from "../../../rules.ts";
import { GAME_TEXT } from "../../../text/mod.ts";
import type { Moment } from "../moment.ts";
import { EXPLORER_TEXT } from "../../text/mod.ts";
import { TRAVERSAL_TEXT } from "../text/mod.ts";
import { CallStack } from "./CallStack.tsx";
import { LevelLists } from "./LevelLists.tsx";

interface Props {
  explorer: { lang: Lang; view: TreeView; change(changes: Partial<TreeView>): void };
  moment: Moment;
}

/** How far the traversal has got, and what it holds in memory. */
export function TraversalPanel(
  { explorer, moment }: Props,
): JSX.Element {
  const { lang, view: { order, first }, change } = explorer;
  const [{ toolbar }, { counts }] = [EXPLORER_TEXT[lang], TRAVERSAL_TEXT[lang]];
  const { states, mark } = GAME_TEXT[lang];
  return (
    <div class="traversal-panel" data-current={moment.current}>
      {order?.endsWith("leaves") && (
        <Segmented<Order>
          label={toolbar.heights}
          options={[["dfs-leaves", toolbar.byRecursion], ["bfs-leaves", toolbar.byLevels]]}
          value={order as Order}
          onChange={(chosen) => chosen !== order && change({ order: chosen, step: 0 })}
        />
      )}
      <dl class="tally">
        {moment.counts.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {moment.calls && <CallStack lang={lang} calls={moment.calls} />}
      {moment.levels && <LevelLists lang={lang} frame={moment.levels} />}
      <Legend states={moment.states.map((state) => [state, states[state]])} />
      {!isOrder(order!) && (
        <p class="hint">{counts.scores(mark[playerAt(0, first)], mark[playerAt(1, first)])}</p>
      )}
    </div>
  );
}
