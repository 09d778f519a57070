import type { JSX } from "preact";
import type { Moves, Player } from "../../game/rules.ts";
import { positionName } from "../../game/names.ts";
import { positionSummary } from "../../game/explain_value.ts";
import type { Lang } from "../../i18n.ts";
import { parseGrid } from "../../maze/grid.ts";
import { describeOutcomes } from "../../maze/lab/page/meta.ts";
import type { LabQuery } from "../../maze/lab/query.ts";
import { searchesOf } from "../../maze/lab/setup.ts";
import { labTitle } from "../../maze/lab/title.ts";
import type { Maze } from "../../maze/maze.ts";
import { searchMaze } from "../../maze/search.ts";
import { BoardPicture } from "../../game/ui/BoardPicture.tsx";
import { Emblem } from "./Emblem.tsx";
import { Card, type CardText } from "../../share/ui/card/Card.tsx";
import { MazeCard } from "../../maze/ui/MazeCard.tsx";
import { SITE_TEXT } from "../text/mod.ts";

/** Caught with its frontier spreading round a wall. */
const USUAL_GRID =
  "000000000-011100100-000100100-0S0100000-000000110-01100010G-001010100-001010000-000010000";
const USUAL_STEP = 36;

export function positionCard(lang: Lang, moves: Moves, first?: Player): JSX.Element {
  const title = positionName(lang, moves);
  // The summary begins by naming the position, which the title has done.
  const detail = positionSummary(lang, moves, first).replace(/^.*?[:：] ?/, "");
  return (
    <Card lang={lang} kicker={SITE_TEXT[lang].tree} title={title} detail={detail}>
      <BoardPicture moves={moves} first={first} large />
    </Card>
  );
}

export function mazeCard(lang: Lang, maze: Maze, query: LabQuery): JSX.Element {
  const { step, show } = query;
  const records = searchesOf(maze, query, searchMaze);
  return (
    <MazeCard
      lang={lang}
      kicker={SITE_TEXT[lang].maze}
      title={labTitle(lang, query, maze)}
      detail={describeOutcomes(lang, records)}
      records={records}
      step={step === "end" ? Infinity : step}
      layers={show.filter((layer) => layer !== "tree")}
    />
  );
}

/** For a lesson or a lab, with the picture that it has in the contents. */
export function emblemCard(page: string, words: CardText): JSX.Element {
  return (
    <Card {...words}>
      <Emblem of={page} />
    </Card>
  );
}

/** For the page that a path begins with. One with no card of its own gets the site's. */
export function pageCard(lang: Lang, page: string): JSX.Element {
  const { home } = SITE_TEXT[lang];
  const [title, detail] = [SITE_TEXT[lang], home].map((text: Record<string, unknown>) =>
    text[page]
  );
  if (typeof title === "string" && typeof detail === "string") {
    return emblemCard(page, { lang, title, detail });
  }
  const record = searchMaze(parseGrid(USUAL_GRID), "bfs");
  return (
    <MazeCard
      lang={lang}
      title={home.title}
      detail={home.lead}
      records={[record]}
      step={USUAL_STEP}
      layers={[]}
    />
  );
}
