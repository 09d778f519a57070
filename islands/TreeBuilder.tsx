import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Figure, type FigureProps } from "../components/figure/Figure.tsx";
import type { BuildReport } from "../components/game/build_worker.ts";
import { DepthChart } from "../components/game/DepthChart.tsx";
import { ORDER_NAMES } from "../components/game/order_names.ts";
import type { BuildOrder } from "../lib/game/build.ts";
import { formatNumber, type Lang, messages } from "../lib/i18n.ts";

const TEXT = messages({
  en: {
    build: { bfs: "Build breadth-first", dfs: "Build depth-first" },
    rows: { size: "Nodes", time: "Time, best of 5", peak: "Peak frontier", memory: "Memory" },
    idle: "Your browser will make every node, count them and time itself.",
    building: "Building…",
    failed: "The builder could not be loaded. Check your connection and try again.",
    built: (nodes: string, time: string) => `Built ${nodes} nodes in ${time}.`,
    peak: {
      bfs: (peak: string) => ` The longest level list held ${peak}.`,
      dfs: (peak: string) => ` The stack never held more than ${peak}.`,
    },
  },
  ja: {
    build: { bfs: "幅優先で作る", dfs: "深さ優先で作る" },
    rows: {
      size: "ノード数",
      time: "時間（5 回の最短）",
      peak: "処理待ちの最大数",
      memory: "メモリ",
    },
    idle: "このブラウザーですべてのノードを作り、数と時間を測ります。",
    building: "作成中です…",
    failed: "プログラムを読み込めませんでした。接続を確かめて、もう一度お試しください。",
    built: (nodes, time) => `${nodes} 個のノードを ${time} で作りました。`,
    peak: {
      bfs: (peak) => `最も長いリストは ${peak} 個でした。`,
      dfs: (peak) => `スタックは最大でも ${peak} 個でした。`,
    },
  },
});

const ORDERS: BuildOrder[] = ["bfs", "dfs"];
const MEASURES = ["size", "time", "peak", "memory"] as const;

function measuresOf(lang: Lang, report: BuildReport): Record<typeof MEASURES[number], string> {
  return {
    size: formatNumber(lang, report.size),
    time: `${report.milliseconds.toFixed(1)} ms`,
    peak: formatNumber(lang, report.peakFrontier),
    memory: `${(report.bytes / 1e6).toFixed(1)} MB`,
  };
}

/** Builds the whole game tree in a worker, and charts what the build counted. */
export default function TreeBuilder(props: FigureProps & { orders?: BuildOrder[] }): JSX.Element {
  const { lang, orders = ORDERS } = props;
  const text = TEXT[lang];
  const worker = useRef<Worker>();
  const status = useSignal<"idle" | "building" | "failed" | BuildOrder>("idle");
  const reports = useSignal<Partial<Record<BuildOrder, BuildReport>>>({});
  const latest = useSignal<BuildReport | undefined>(undefined);

  function build(order: BuildOrder): void {
    status.value = "building";
    worker.current ??= new Worker(new URL("../components/game/build_worker.ts", import.meta.url), {
      type: "module",
    });
    worker.current.onmessage = ({ data }: MessageEvent<BuildReport>) => {
      reports.value = { ...reports.value, [data.order]: data };
      latest.value = data;
      status.value = data.order;
    };
    worker.current.onerror = () => {
      worker.current = undefined;
      status.value = "failed";
    };
    worker.current.postMessage(order);
  }

  function sentence(state: typeof status.value): string {
    if (state !== "bfs" && state !== "dfs") return text[state];
    const { size, time, peak } = measuresOf(lang, reports.value[state]!);
    return text.built(size, time) + text.peak[state](peak);
  }

  return (
    <Figure {...props} class="tree-builder">
      <div class="builder-panes" data-built={latest.value?.order} data-size={latest.value?.size}>
        <div>
          <p class="row">
            {orders.map((order) => (
              <button
                key={order}
                type="button"
                data-build={order}
                onClick={() => build(order)}
              >
                {text.build[order]}
              </button>
            ))}
          </p>
          <p class="sentence" role="status">{sentence(status.value)}</p>
          <table class="game-table measures">
            <thead>
              <tr>
                <td />
                {orders.map((order) => <th key={order} scope="col">{ORDER_NAMES[lang][order]}</th>)}
              </tr>
            </thead>
            <tbody>
              {MEASURES.map((measure) => (
                <tr key={measure} data-measure={measure}>
                  <th scope="row">{text.rows[measure]}</th>
                  {orders.map((order) => {
                    const report = reports.value[order];
                    return <td key={order}>{report ? measuresOf(lang, report)[measure] : "–"}</td>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <DepthChart lang={lang} counts={latest.value?.perDepth} />
      </div>
    </Figure>
  );
}
