import { formatNumber } from "../../../i18n.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  title: (algorithm, size) => `${algorithm}：${size}`,
  tooLarge: "この木は大きすぎてリンクにできません。「編集」からテキストとして共有してください。",
  totals: (value, read, leaves, cuts) =>
    `値 ${value}・調べた葉 ${formatNumber("ja", read)} / ${formatNumber("ja", leaves)}` +
    (cuts === undefined ? "" : `・枝刈り ${formatNumber("ja", cuts)} 回`),
  modes: { watch: "見る", try: "自分で解く", edit: "編集" },
  rules: {
    title: "ルール",
    direction: "向き",
    leftToRight: "左から",
    rightToLeft: "右から",
    tie: "同点（α = β）でも枝刈りする",
    returns: "枝刈りしたノードが返す値",
  },
  ordering: {
    title: "手の順序と、調べる葉の数",
    given: "そのまま",
    best: "最良の順",
    worst: "最悪の順",
    byValue: { best: "良い手から", worst: "悪い手から" },
  },
};
