import type { PageMeta } from "../../http/route.ts";
import { counted, formatNumber, type Lang, messages } from "../../i18n.ts";
import type { Maze } from "../maze.ts";
import { searchMaze } from "../search.ts";
import type { Mode } from "./query.ts";
import { algorithmsOf, labTitle } from "./title.ts";

const TEXT = messages({
  en: {
    lab: {
      title: "Maze lab",
      description: "Draw or paste any maze, and watch breadth-first and depth-first search in it.",
    },
    names: { bfs: "Breadth-first search", dfs: "Depth-first search" },
    outcome: (name: string, cells: number, steps: number | null) =>
      `${name} visits ${counted(cells, "cell")} and finds ${
        steps === null ? "no way out" : `a path of ${counted(steps, "move")}`
      }. `,
    invite: "Step through it, or redraw the maze.",
  },
  ja: {
    lab: {
      title: "迷路ラボ",
      description:
        "迷路を描いたり貼り付けたりして、幅優先探索と深さ優先探索の動きを確かめられます。",
    },
    names: { bfs: "幅優先探索", dfs: "深さ優先探索" },
    outcome: (name: string, cells: number, steps: number | null) =>
      `${name}は ${formatNumber("ja", cells)} マスを調べ${
        steps === null
          ? "ますが、ゴールに着けません"
          : `、${formatNumber("ja", steps)} 歩の経路を見つけます`
      }。`,
    invite: "1 ステップずつ動かしたり、迷路を描き変えたりできます。",
  },
});

/** The title and description of the lab with this maze in it, or of the lab as such. */
export function labMeta(lang: Lang, mode: Mode = "bfs", maze?: Maze): PageMeta {
  const text = TEXT[lang];
  if (!maze) return text.lab;
  const outcomes = algorithmsOf(mode).map((algorithm) => {
    const { taken, steps } = searchMaze(maze, algorithm);
    return text.outcome(text.names[algorithm], taken, steps);
  });
  return { title: labTitle(lang, mode, maze), description: outcomes.join("") + text.invite };
}
