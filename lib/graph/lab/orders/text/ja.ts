import type { en } from "./en.ts";

export const ja: typeof en = {
  pre: ["行きがけ順", "呼び出しが始まるとき"],
  in: ["通りがけ順", "左の部分木と右の部分木の間"],
  post: ["帰りがけ順", "呼び出しから戻るとき"],
  notBinary:
    "通りがけ順は、子が親の左か右に描かれていて、左の子から調べる二分木のときに表示します。",
};
