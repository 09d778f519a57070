import { formatNumber } from "../../../../i18n.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  admissible: "許容的です。ゴールまでの実際のコストを超える見積もりはありません。",
  consistent: "無矛盾です。辺のコストより大きく見積もりが下がる辺はありません。",
  overestimates: (count) =>
    `${
      formatNumber("ja", count)
    } 個のノードで許容的ではないため、A* が最小コストの経路を逃すことがあります。`,
  inconsistent: (count) =>
    `${
      formatNumber("ja", count)
    } 本の辺で無矛盾ではないため、A* がノードを再訪問することがあります。`,
  overestimate: (name, h, cost) => `h(${name}) = ${h} ですが、ゴールまでは ${cost} です`,
  noGoal: "許容的かどうかを調べるには、ゴールを選んでください。",
};
