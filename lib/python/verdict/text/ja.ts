import { formatNumber } from "../../../i18n.ts";
import { inProportion, square } from "../growth.ts";
import { causes } from "./causes_ja.ts";
import type { en } from "./en.ts";
import { terms } from "./terms_ja.ts";

const reasons: typeof en.reasons = {
  judgeFailed: () =>
    "判定の処理が途中で止まりました。プログラムの間違いという意味ではありません。" +
    "探索の関数と小さな使用例だけで試してください。",
  script: () => "プログラムを実行しました。再生できます。判定するには課題を選んでください。",
  unwritten: () => "関数の中身がまだありません。書いてみるか、「解答例を見る」を押してください。",
  noFit: () =>
    "探索として答えが返る呼び出し方が見つかりませんでした。間違いという意味ではありません。" +
    "小さな使用例を足すか、問題を選ぶか、課題の形で書いてください。",
  unreadable: () =>
    "答えの形を読み取れません。True か False、歩数、マスのリストのどれかを返してください。",
  otherRules: () =>
    "この読み取り方どおりに答える入力と、そうでない入力があります。ルールが違うプログラムかも" +
    "しれません。読み取り方が意図どおりなら、確定すると間違う入力を表示します。",
  backwards: () => "経路がゴールからスタートへの逆順です。意図したものかどうかを選んでください。",
  whichPath: () =>
    "経路はいつも正しくつながっていますが、最短でないことがあります。最短である必要はありますか。",
  whichCount: () =>
    "答えがいつも歩数より 1 大きくなります。経路のマス数を数えるなら正解で、歩数なら 1 多すぎます。" +
    "どちらを数えていますか。",
  whichLast: () => "経路がいつもゴールの 1 マス手前で終わります。どこで終わるのが正しいですか。",
  whichWay: () =>
    "ゴールに着ける迷路では正しく答えますが、着けない迷路では失敗します。ゴールに着けない迷路もありえますか。",
  whichBorder: () =>
    "外周が壁の迷路では正しく答えますが、外周に壁がないと失敗することがあります。どちらの迷路を解きますか。",
  otherTask: () => "別の課題のプログラムのようです。上でその課題を選んでください。",
  otherGame: () =>
    "三目並べ以外のゲームを探索しているようで、ここでは正解がわかりません。" +
    "ミニマックス法を確かめるには、数値を並べた小さな木で呼び出してください。",
  otherLanguage: () => "Python ではないようです。ここで実行できるのは Python だけです。",
  python2: () =>
    "Python 2 のコードですが、ここで動くのは Python 3 です。`print x` を `print(x)` に、" +
    "`xrange` を `range` に、`raw_input` を `input` に変えてください。",
  needsInput: () =>
    "標準入力を読むプログラムです。下の「入力」に入力例を貼って、「実行」を押してください。",
  needsFile: (name) =>
    `\`${name}\` を開くプログラムです。下の「入力」にその内容を貼って、「実行」を押してください。`,
  needsModule: (name) =>
    `\`${name}\` が必要ですが、ここにあるのは Python の標準ライブラリだけです。` +
    "自作のファイルなら、そのコードを上に貼ってください。そうでなければ、探索に行のリストを渡す形にしてください。",
  needsWindow: () =>
    "ウィンドウの操作を待つプログラムですが、ここにはウィンドウがありません。" +
    "小さな例で探索を呼び出す行を足してください。",
  shortInput: () => "「入力」にあるより多くの行を読もうとしました。入力例の全体を貼ってください。",
  sampleOnly: () =>
    "期待する出力と一致しました。ただし、ここで扱える問題ではないため、ほかの入力は試していません。",
  tooLong: () =>
    "そのままの実行が上限を超え、単独で試せる関数も見つかりませんでした。入力を小さくしてください。",
};

const faults: typeof en.faults = {
  missed: "ゴールに着ける迷路で「着けない」と答えています。",
  phantom: "ゴールに着けない迷路で「着ける」と答えています。",
  tooLong: "答えが最短経路より長くなっています。",
  tooShort: "答えが実際のどの経路よりも短くなっています。",
  brokenPath: "経路が、スタートからゴールまで通路を 1 マスずつたどっていません。",
  reversedPath: "経路がゴールからスタートへの逆順です。反転してから返してください。",
  unreadable: "戻り値が、課題で求めている形ではありません。",
  miscounted: "ノード数がゲーム木と一致しません。",
  wrongValue: "この局面の評価値が、最善を尽くした結果と一致しません。",
  poorMove: "もっと良い結果になる手を逃しています。",
  illegalMove: "空いているマスを答えていません。",
  different: "この入力に対する答えが正しくありません。",
};

const notes: typeof en.notes = {
  startInWall: "スタートが壁の中でも、そのまま探索します。間違いとは数えませんが、" +
    "先に確かめて断るほうが安全です。",
  depthFirst: "新しいマスから先に取り出すので、深さ優先探索です。着けるかどうかは正しく" +
    "分かりますが、最短経路は分かりません。",
  notTrueDfs: "スタックに積むときに訪問済みにしているため、順番は幅優先でも本来の深さ優先でも" +
    "ありません。取り出すときに訪問済みにすると、深さ優先になります。",
  mutates: "渡された迷路を書き換えるので、同じリストで 2 回目を探索すると正しく動きません。" +
    "ここでのテストには毎回コピーを渡しています。",
  deepRecursion: "1,200 マスの一本道では RecursionError になります。Python の再帰の深さは" +
    "約 1,000 までだからです。スタックやキューを使うループなら、この制限はありません。",
  longExample: "プログラム内の呼び出しは時間がかかりすぎるため途中で止め、関数だけを判定しました。",
  unfinished: "いちばん大きな入力は制限内に終わらなかったため、判定から除きました。",
  slow: "壁の少ない入力では遅いため、時間がかかりすぎる入力は判定から除きました。",
  horizon: "数手先までしか読まないので、終局まで読み切れる局面だけで確かめました。" +
    "序盤では最善でない手を選ぶことがあります。",
  exampleSize: "使用例と同じ大きさでしか動かないため、その大きさの迷路だけで判定しました。",
  otherSymbols:
    "使用例には壁、通路、スタート、ゴール以外の記号がありますが、それらは試していません。",
  alwaysWay: "ゴールに着けないと答えを出さないため、着ける迷路だけで判定しました。",
  failedExample: "判定した部分とは別に、そのままの実行は表示のエラーで終わりました。",
  sampleMatches: "入力例に対して、期待する出力と一致しました。",
};

export const ja: typeof en = {
  stale: "この実行のあとでコードが変更されています。",
  runaway: "答えは合っていますが、計算量が爆発します",
  stopped: "停止しました",
  growth: ({ from, to, wasStopped }) =>
    `${square(from.side)} の部屋では、ループと呼び出しが合わせて ` +
    `${formatNumber("ja", from.work)} 回でした。${square(to.side)} なら約 ` +
    `${formatNumber("ja", inProportion(from, to))} 回で済むはずですが、` +
    `${formatNumber("ja", to.work)} 回${wasStopped ? "でも終わりませんでした" : "かかりました"}。`,
  endless: "制限に達したため打ち切りました。そこまでの動きは再生できます。",
  stoppedByReader: "そこまでの動きは再生できます。",
  expected: "正しい答え",
  actual: "戻り値",
  noWay: "ゴールに着けない",
  way: (moves) => `${formatNumber("ja", moves)} 歩で着く`,
  line: (line) => `${line} 行目`,
  times: (count) => `${formatNumber("ja", count)} 回`,
  headlines: {
    correct: "正解",
    wrong: "答えが違います",
    error: "エラー",
    timeout: "終わりません",
    unchecked: "判定していません",
  },
  ran: "実行しました",
  cause: "原因",
  inLesson: "レッスンで見る",
  mayBeAnyPath: "最短を求めるつもりがなければ「最短でなくてもよい」を選んでください。",
  repair: (line) => `${line} 行目を次のように変えると通ります。`,
  passed: (name, count) =>
    `${name ? `${name} ` : "プログラム"}は、${count} 個の入力に正しく答えました。`,
  others: (names) => `${names} も同様です。`,
  skipped: (names) => `読み取れないため判定していない関数: ${names}`,
  uncheckedParts: (names) => `答えのうち判定していない部分: ${names}`,
  faultyPart: (name) => `間違っているのは \`${name}\` です。`,
  lacks: {
    input: () => "入力例がないため、入力の形式を推測するか、関数だけを判定しました。",
    file: (name) =>
      `\`${name}\` を開くプログラムです。その内容を「入力」に貼ると、あなたの迷路でも実行できます。`,
    module: (name) => `そのままの実行は、ここにはない \`${name}\` を使うところで止まりました。`,
    window: () => "",
  },
  input: "入力",
  smallest: "間違う最小の入力",
  yours: "実行した入力",
  size: (rows, cols) => `${rows} 行 ${cols} 列`,
  secondCall: "（2 回目の呼び出し）",
  printed: "出力",
  nothing: "なし",
  results: { win: "手番側の勝ち", draw: "引き分け", loss: "手番側の負け" },
  byPlaying: (result, moves) => `${result}（${moves}）`,
  byBranch: (value, branches) => `${value}（左から ${branches} 番目の枝）`,
  checkedAs: "読み取り方",
  assumed: "コードの実行結果から推定したものです。",
  change: "変更",
  confirm: "この読み取り方で確定する",
  forget: "推定し直す",
  meant: "意図どおり",
  notMeant: "間違い",
  reasons,
  faults,
  notes,
  causes,
  terms,
};
