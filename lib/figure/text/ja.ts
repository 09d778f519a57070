import type { en } from "./en.ts";

export const ja: typeof en = {
  copy: { idle: "コピー", copied: "コピーしました", failed: "コピーできません" },
  frame: {
    lab: "ラボで開く",
    share: "共有",
    notLoaded: "一部を読み込めませんでした。接続を確かめて、再読み込みしてください。",
  },
  player: {
    first: "最初へ",
    back: "1 ステップ戻る",
    play: "再生",
    pause: "一時停止",
    forward: "1 ステップ進む",
    last: "最後へ",
    step: "ステップ",
    speed: "速さ（1 秒あたりのステップ数）",
    perSecond: "/秒",
  },
  listing: {
    language: "プログラミング言語",
    code: "コード",
    whole: "全体",
    run: "実行",
    more: "コードを広げる",
    less: "コードをたたむ",
  },
  hiddenLines: (count) => `${count} 行を省略`,
  strip: { empty: "空", hidden: (count: string) => `ほか ${count}` },
};
