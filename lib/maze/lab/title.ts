import { type Lang, messages } from "../../i18n.ts";
import type { Algorithm, Maze } from "../maze.ts";
import type { Mode } from "./query.ts";

const TITLES = messages<Record<Mode, (size: string) => string>>({
  en: {
    bfs: (size) => `Breadth-first search, ${size} maze`,
    dfs: (size) => `Depth-first search, ${size} maze`,
    race: (size) => `BFS against DFS, ${size} maze`,
  },
  ja: {
    bfs: (size) => `${size} の迷路を幅優先探索`,
    dfs: (size) => `${size} の迷路を深さ優先探索`,
    race: (size) => `${size} の迷路で幅優先と深さ優先の競争`,
  },
});

export function labTitle(lang: Lang, mode: Mode, { rows, cols }: Maze): string {
  return TITLES[lang][mode](`${rows} × ${cols}`);
}

export function algorithmsOf(mode: Mode): Algorithm[] {
  return mode === "race" ? ["bfs", "dfs"] : [mode];
}
