import NARRATOR from "../../lib/practice/frontier/narrator.ts";
import { GAME_QUESTIONS } from "../../lib/practice/game/questions.ts";
import { GRAPH_QUESTIONS } from "../../lib/practice/graph/questions.ts";
import { MAZE_QUESTIONS } from "../../lib/practice/maze/questions.ts";
import { TREE_QUESTIONS } from "../../lib/practice/tree/questions.ts";
import { deal, randomOf } from "../../lib/practice/deal.ts";
import { readSetLink } from "../../lib/practice/link.ts";

export const MAKERS = {
  ...MAZE_QUESTIONS,
  ...TREE_QUESTIONS,
  ...GRAPH_QUESTIONS,
  ...GAME_QUESTIONS,
};

/** The questions of a link's query, on the page or on one printed sheet. */
export function questionsOf(query, lang = "en", sheet = 0) {
  const { set } = readSetLink(lang, new URLSearchParams(query));
  return deal(set, sheet).map((dealt) => ({
    ...dealt,
    ...MAKERS[dealt.kind](randomOf(dealt), lang, NARRATOR),
  }));
}
