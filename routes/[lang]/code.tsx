import type { JSX } from "preact";
import { CODE_TEXT } from "../../components/code/code_text.ts";
import { errorMeta, ErrorPage } from "../../components/site/ErrorPage.tsx";
import CodeLab, { type CodeLabProps } from "../../islands/CodeLab.tsx";
import { hasListing, listing } from "../../lessons/listings.ts";
import { STARTERS } from "../../lessons/starters.ts";
import { explainGameError } from "../../lib/game/error_text.ts";
import { parseMoves } from "../../lib/game/parse_moves.ts";
import type { Handlers, PageProps } from "../../lib/http/route.ts";
import type { Lang } from "../../lib/i18n.ts";
import { sourceText } from "../../lib/listing.ts";
import { FIRST_GRID } from "../../lib/maze/grid.ts";
import { describeLinkError } from "../../lib/maze/link/messages.ts";
import { MAX_SERVER_CELLS, readLink } from "../../lib/maze/link/mod.ts";
import { codePath } from "../../lib/python/link.ts";

/** Four cells are left, and some games end early: small enough to step through. */
const OPENING_MOVES = "40268";

type Data = CodeLabProps | { cause: string };

function readQuery(lang: Lang, query: URLSearchParams): Data {
  const text = CODE_TEXT[lang];
  const task = query.get("task") ?? "maze";
  if (task !== "maze" && task !== "tree") return { cause: text.noTask(task) };
  const name = query.get("listing");
  if (name !== null && !hasListing(name)) return { cause: text.noListing(name) };
  const grid = query.get("grid") ?? FIRST_GRID;
  const maze = readLink(grid, MAX_SERVER_CELLS);
  if (!maze.ok && maze.error.code !== "overBudget") {
    return { cause: describeLinkError(lang, maze.error) };
  }
  const position = parseMoves(query.get("moves") ?? OPENING_MOVES);
  if (!position.ok) return { cause: explainGameError(lang, position.error) };
  return {
    lang,
    task,
    starters: STARTERS,
    listed: name === null ? undefined : sourceText(listing(name).python),
    grid,
    moves: position.moves,
    anyPath: query.has("path") ? query.get("path") === "any" : name?.includes("dfs") ?? false,
  };
}

export const handler: Handlers<Data> = {
  GET({ url, state }) {
    const { title, description } = CODE_TEXT[state.lang];
    const data = readQuery(state.lang, url.searchParams);
    state.meta = "cause" in data ? errorMeta(state.lang, "badLink") : { title, description };
    return { data, status: "cause" in data ? 400 : 200 };
  },
};

export default function CodePage({ data, state: { lang } }: PageProps<Data>): JSX.Element {
  const text = CODE_TEXT[lang];
  if ("cause" in data) {
    return (
      <ErrorPage lang={lang} kind="badLink" cause={data.cause}>
        <a class="button primary" href={codePath(lang)}>{text.openBlank}</a>
      </ErrorPage>
    );
  }
  return (
    <div class="lab">
      <header>
        <h1>{text.title}</h1>
        <p>{text.description}</p>
      </header>
      <noscript>
        <p class="code-notice problem">{text.noScript}</p>
      </noscript>
      <CodeLab {...data} />
    </div>
  );
}
