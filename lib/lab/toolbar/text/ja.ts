import type { en } from "./en.ts";

export const ja: typeof en = {
  algorithm: "アルゴリズム",
  mode: "モード",
  import: "読み込む",
  new: "新規",
};
