import { formatNumber } from "../../i18n.ts";
import type { en } from "./en.ts";

export const ja: typeof en = {
  box: {
    open: "ファイルを開く",
    clear: "消去",
    restore: "前のテキストに戻す",
    pasted: "貼り付けたテキスト",
    notKept: "このテキストはブラウザーに保存できません。ページを離れると消えます。",
    save: "ファイルに保存",
    tooLongToEdit: (length) => `${formatNumber("ja", length)} 文字（長いため編集できません）`,
  },
  problems: {
    tooLarge: (megabytes) => `上限の ${megabytes} MB を超えています。`,
    notUtf8: () =>
      "このファイルは UTF-8 のテキストではありません。メモ帳では「名前を付けて保存」でエンコードを UTF-8 に、" +
      "Excel では「CSV UTF-8」にして保存してください。中身をコピーして貼り付けても読めます。",
    unreadable: () => "ファイルを開けませんでした。",
  },
  offer: {
    open: {
      maze: "迷路ラボで開く",
      graph: "グラフラボで開く",
      minimax: "ミニマックスラボで開く",
    },
    pasteAgain: "移動先でもう一度貼り付けてください",
  },
  dialog: {
    close: "ラボに戻る",
    reading: "読み取り中…",
    failed: "読み取りを実行できませんでした。接続を確かめてから、テキストを編集してください。",
    line: (line) => `${line} 行目`,
    showLine: (line) => `${line} 行目へ移動`,
  },
};
