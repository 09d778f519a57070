import type { en } from "./en.ts";

export const ja: typeof en = {
  node: (label, kind) => `${label}（${kind}）`,
  previous: "前のノード",
  next: "次のノード",
};
