import { parseMoves } from "../../../../lib/game/parse_moves.ts";
import { readTreeView } from "../../../../lib/game/read_view.ts";
import { cardHandler } from "../../../../lib/share/ui/card/card_handler.ts";
import { pageCard, positionCard } from "../../../../lib/site/ui/cards.tsx";

export const handler = cardHandler(({ params, url, state: { lang } }) => {
  const position = parseMoves(params.moves ?? "");
  if (!position.ok) return pageCard(lang, "");
  const { moves, first = "o" } = readTreeView(position.moves, url.searchParams).view;
  return positionCard(lang, moves, first);
});
