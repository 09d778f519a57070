import { useMemo } from "preact/hooks";
import { pure } from "../../../figure/ui/pure.ts";
import { formatNumber } from "../../../i18n.ts";
import type { reorder } from "../../reorder.ts";
import { solveTree } from "../../tree.ts";
import { MINIMAX_LAB_TEXT } from "../text/mod.ts";
import type { Lab } from "./use_lab.ts";

const SORTS = [undefined, "best", "worst"] as const;

interface Props {
  lab: Lab;
  leaves: number;
  /** Left out for the moment before it arrives. */
  reorder?: typeof reorder;
}

/** The leaves that alpha-beta reads in three orders of the same tree. Each is a button to see it. */
export const OrderPanel = pure(({ lab, leaves, reorder }: Props) => {
  const { lang, view, see, edits: { draft } } = lab;
  const text = MINIMAX_LAB_TEXT[lang].ordering;
  const { rightToLeft, cutOnTie, returns } = view;
  const orders = useMemo(() =>
    SORTS.map((sort) => {
      const rules = { rightToLeft, cutOnTie, returns };
      if (sort && !reorder) return { sort, name: text[sort] };
      const sorted = sort && reorder!(draft.tree, sort, rules);
      // An order is called the best or the worst only if it is known to be.
      const name = !sort ? text.given : sorted!.exact ? text[sort] : text.byValue[sort];
      return {
        sort,
        name,
        read: solveTree(sorted ?? draft.tree, "alphabeta", rules).leavesVisited,
      };
    }), [draft.tree, rightToLeft, cutOnTie, returns, reorder]);
  return (
    <section class="lab-options tree-orders" aria-labelledby="orders-title">
      <h2 id="orders-title">{text.title}</h2>
      <div>
        {orders.map(({ sort, name, read }) => (
          <button
            key={sort}
            type="button"
            data-sort={sort ?? "given"}
            aria-pressed={sort === view.sort}
            style={{ "--share": (read ?? 0) / leaves }}
            onClick={() => see({ sort })}
          >
            {name} <b>{read ? formatNumber(lang, read) : "…"} / {formatNumber(lang, leaves)}</b>
          </button>
        ))}
      </div>
    </section>
  );
});
