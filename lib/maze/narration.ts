import { counted, formatList, formatNumber, type Lang, messages } from "../i18n.ts";
import { formatCell } from "./maze.ts";
import { cellOfRank, type Frame, frameAt } from "./replay.ts";

const TEXT = messages({
  en: {
    begin: {
      bfs: (start: string) => `The queue holds only the start, ${start}.`,
      dfs: (start: string) => `The stack holds only the start, ${start}.`,
    },
    took: (cell: string, added: string) =>
      `Took ${cell} from the queue; ${added ? `added ${added}` : "nothing new beside it"}.`,
    visitedStart: (cell: string) => `Visited the start, ${cell}.`,
    wentOn: (from: string, cell: string) => `Went on from ${from} to ${cell} and pushed it.`,
    backedUp: (count: number, to: string, cell: string) =>
      `Dead end: backed up ${counted(count, "cell")} to ${to}, then pushed ${cell}.`,
    found: (cell: string, steps: number) =>
      `Reached ${cell}: it is the goal, ${counted(steps, "move")} from the start.`,
    none: {
      bfs: " The queue is empty, so there is no way out.",
      dfs: " Backing up empties the stack, so there is no way out.",
    },
  },
  ja: {
    begin: {
      bfs: (start: string) => `キューにはスタート ${start} だけが入っています。`,
      dfs: (start: string) => `スタックにはスタート ${start} だけが入っています。`,
    },
    took: (cell: string, added: string) =>
      `キューから ${cell} を取り出し${
        added ? `、${added} を追加しました` : "ました。新しいマスはありません"
      }。`,
    visitedStart: (cell: string) => `スタート ${cell} を調べました。`,
    wentOn: (from: string, cell: string) => `${from} から ${cell} へ進み、スタックに積みました。`,
    backedUp: (count: number, to: string, cell: string) =>
      `行き止まりです。${formatNumber("ja", count)} マス戻り、${to} から ${cell} へ進みました。`,
    found: (cell: string, steps: number) =>
      `${cell} はゴールです。スタートから ${formatNumber("ja", steps)} 歩で着きました。`,
    none: {
      bfs: "キューが空になったので、ゴールへの道はありません。",
      dfs: "戻るとスタックが空になるので、ゴールへの道はありません。",
    },
  },
});

/** What one step did: a sentence, and the marks of the listing lines that did it. */
export interface Narration {
  sentence: string;
  marks: string[];
}

export function narrate(lang: Lang, frame: Frame): Narration {
  const text = TEXT[lang];
  const { replay, taken, done } = frame;
  const name = (rank: number): string => formatCell(cellOfRank(replay, rank));
  if (taken === 0) return { sentence: text.begin[replay.algorithm](name(0)), marks: ["start"] };
  const current = taken - 1;
  if (done && replay.steps !== null) {
    return { sentence: text.found(name(current), replay.steps), marks: ["found"] };
  }

  let step: Narration;
  if (replay.algorithm === "bfs") {
    const before = frameAt(replay, current).reached;
    const added = Array.from({ length: frame.reached - before }, (_, n) => name(before + n));
    const sentence = text.took(name(current), formatList(lang, added));
    step = { sentence, marks: added.length > 0 ? ["take", "add"] : ["take"] };
  } else if (current === 0) {
    step = { sentence: text.visitedStart(name(0)), marks: ["take"] };
  } else {
    const from = replay.parent[current];
    const popped = replay.distance[current - 1] - replay.distance[from];
    step = popped > 0
      ? { sentence: text.backedUp(popped, name(from), name(current)), marks: ["back", "add"] }
      : { sentence: text.wentOn(name(from), name(current)), marks: ["add"] };
  }
  return done ? { sentence: step.sentence + text.none[replay.algorithm], marks: ["none"] } : step;
}
