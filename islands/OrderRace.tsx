import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Figure, type FigureProps } from "../components/figure/Figure.tsx";
import { OrderTable } from "../components/game/OrderTable.tsx";
import type { Job, RaceReport, Timed } from "../components/game/race_worker.ts";
import { formatNumber, type Lang, messages } from "../lib/i18n.ts";
import { formatBytes } from "../lib/units.ts";

const TEXT = messages({
  en: {
    run: "Run both",
    rows: {
      size: "Nodes",
      time: "Time",
      range: "Fastest to slowest",
      peak: "Largest level or path",
      memory: "Memory",
    },
    idle: "Nothing is measured until you press the button.",
    running: "Running…",
    failed: "The program could not be loaded. Check your connection and try again.",
    same: "Both took the same memory.",
    more: (times: string) => `Breadth-first took ${times} times the memory.`,
    method: "Time is the middle one of several runs, after a warm-up. ",
    memory: {
      count: "Memory is the peak size of the walk's own arrays, at 2 bytes a number.",
      keep: "Memory is the size of the finished tree's arrays, at 6 bytes a node.",
    },
  },
  ja: {
    run: "両方を実行",
    rows: {
      size: "ノード数",
      time: "時間",
      range: "最速〜最遅",
      peak: "最大の段・経路",
      memory: "メモリ",
    },
    idle: "ボタンを押すと、この端末で測ります。",
    running: "実行中です…",
    failed: "プログラムを読み込めませんでした。接続を確かめて、もう一度お試しください。",
    same: "使ったメモリはどちらも同じでした。",
    more: (times) => `幅優先は ${times} 倍のメモリを使いました。`,
    method: "時間は、ウォームアップ後に繰り返し測った中央値です。",
    memory: {
      count: "メモリは、走査に使う配列（数 1 つが 2 バイト）の合計の最大値です。",
      keep: "メモリは、完成した木の配列（1 ノード 6 バイト）の大きさです。",
    },
  },
});

type Measures = typeof TEXT.en.rows;

function measuresOf(lang: Lang, { size, peak, bytes, times }: Timed): Measures {
  const ms = times.map((seconds) => (seconds * 1000).toFixed(1));
  return {
    size: formatNumber(lang, size),
    time: `${ms[ms.length >> 1]} ms`,
    range: `${ms[0]}–${ms.at(-1)} ms`,
    peak: formatNumber(lang, peak),
    memory: formatBytes(lang, bytes),
  };
}

/** Runs both orders over the whole game tree in the reader's browser, and shows what it measured. */
export default function OrderRace({ job, ...props }: FigureProps & { job: Job }): JSX.Element {
  const { lang } = props;
  const text = TEXT[lang];
  const state = useSignal<"idle" | "running" | "failed" | RaceReport>("idle");
  const report = typeof state.value === "string" ? undefined : state.value;

  function run(): void {
    if (state.value === "running") return;
    state.value = "running";
    const worker = new Worker(new URL("../components/game/race_worker.ts", import.meta.url), {
      type: "module",
    });
    const finish = (outcome: "failed" | RaceReport): void => {
      worker.terminate();
      state.value = outcome;
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish("failed");
    worker.postMessage(job);
  }

  function sentence(outcome: typeof state.value): string {
    if (typeof outcome === "string") return text[outcome];
    const times = Math.round(outcome.bfs.bytes / outcome.dfs.bytes);
    return times === 1 ? text.same : text.more(formatNumber(lang, times));
  }

  return (
    <Figure {...props} class="order-race">
      <p class="prompt">
        <button type="button" class="primary" data-action="run" onClick={run}>{text.run}</button>
        <span role="status">{sentence(state.value)}</span>
      </p>
      <OrderTable
        lang={lang}
        rows={text.rows}
        bfs={report && measuresOf(lang, report.bfs)}
        dfs={report && measuresOf(lang, report.dfs)}
      />
      <p class="hint">{text.method}{text.memory[job]}</p>
    </Figure>
  );
}
