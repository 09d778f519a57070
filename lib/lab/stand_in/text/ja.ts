import type { en } from "./en.ts";

export const ja: typeof en = {
  opening: "ラボを開いています…",
  needsScript: "この大きさのリンクを表示するには JavaScript が必要です。",
};
