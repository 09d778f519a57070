import { counted, type Lang, messages } from "../i18n.ts";
import { type Cell, formatCell, isOpen, neighbours, sameCell } from "./maze.ts";
import { cellOfRank, type Frame, knownRank } from "./replay.ts";

const TEXT = messages({
  en: {
    wall: (cell: string) => `${cell} is a wall, and the search never enters one.`,
    taken: (cell: string) => `${cell} has had its turn. No cell is taken twice.`,
    notQueued: (cell: string) => `${cell} is not in the queue. Only a queued cell can be taken.`,
    waiting: (cell: string, ahead: number) =>
      `${cell} is in the queue, but behind ${counted(ahead, "older cell")}. The oldest goes first.`,
    startFirst: "The search begins by visiting the start.",
    laterSide: (cell: string, from: string) =>
      `${cell} is beside ${from}, but an earlier side is free. The order is up, down, left, right.`,
    elsewhere: (cell: string, from: string) =>
      `${cell} is not beside ${from}, the newest cell on the stack that still has a free neighbour.`,
  },
  ja: {
    wall: (cell: string) => `${cell} は壁です。壁に入ることはありません。`,
    taken: (cell: string) => `${cell} はもう調べました。同じマスを 2 回調べることはありません。`,
    notQueued: (cell: string) =>
      `${cell} はキューに入っていません。取り出せるのはキューの中のマスだけです。`,
    waiting: (cell: string, ahead: number) =>
      `${cell} はキューの中ですが、前に ${ahead} マス並んでいます。先に入ったマスから取り出します。`,
    startFirst: "最初に調べるのはスタートです。",
    laterSide: (cell: string, from: string) =>
      `${cell} は ${from} の隣ですが、先に試す方向が空いています。順番は上、下、左、右です。`,
    elsewhere: (cell: string, from: string) =>
      `次は、未訪問の隣があるマスのうちスタックで一番上の ${from} から進みます。${cell} はその隣ではありません。`,
  },
});

/** Why `pick` is not the cell that an unfinished search takes next; `undefined` if it is. */
export function explainPick(lang: Lang, frame: Frame, pick: Cell): string | undefined {
  const text = TEXT[lang];
  const { replay, taken } = frame;
  const name = formatCell(pick);
  if (sameCell(pick, cellOfRank(replay, taken))) return;
  if (!isOpen(replay.maze, pick)) return text.wall(name);
  const rank = knownRank(frame, pick);
  if (rank >= 0 && rank < taken) return text.taken(name);
  if (replay.algorithm === "bfs") {
    return rank < 0 ? text.notQueued(name) : text.waiting(name, rank - taken);
  }
  if (taken === 0) return text.startFirst;
  const from = cellOfRank(replay, replay.parent[taken]);
  const beside = neighbours(from).some((cell) => sameCell(cell, pick));
  return text[beside ? "laterSide" : "elsewhere"](name, formatCell(from));
}
