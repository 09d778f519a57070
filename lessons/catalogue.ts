import { LANGS, type Translated } from "../lib/i18n.ts";
import { lessonPath } from "../lib/paths.ts";

export interface Lesson {
  /** Names the lesson's URL and its files, `{lang}/{slug}.mdx`. */
  slug: string;
  title: Translated;
  summary: Translated;
  /** The ids of its exercises, in page order. */
  exercises: string[];
}

export const LESSONS: Lesson[] = [
  {
    slug: "maze-bfs",
    title: { en: "Breadth-first search in a maze", ja: "迷路と幅優先探索" },
    summary: {
      en: "A queue, a visited set and one loop find the shortest way out.",
      ja: "キューと訪問済みの印とループ 1 つで、最短の道を見つけます。",
    },
    exercises: ["bfs-predict", "bfs-order", "bfs-faulty-line", "bfs-distances"],
  },
];

export const PRERENDERED_PATHS: string[] = LANGS.flatMap((lang) => [
  `/${lang}`,
  `/${lang}/glossary`,
  ...LESSONS.map(({ slug }) => lessonPath(lang, slug)),
]);
