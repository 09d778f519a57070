import type { JSX } from "preact";
import { nodesPath } from "../../nodes_path.ts";
import { childrenOf, type Moves } from "../../rules.ts";
import { nodesPerDepth, usualListDepth } from "../../table.ts";
import { treePath } from "../../tree_path.ts";
import { formatNumber } from "../../../i18n.ts";
import { Figure } from "../../../figure/ui/Figure.tsx";
import { BoardPicture } from "../../ui/BoardPicture.tsx";
import { follow } from "../../../page/ui/plain_events.ts";
import { PAGE_SIZE, Pager } from "./Pager.tsx";
import type { Explorer } from "./use_explorer.ts";
import { useLevelPage } from "./use_level_page.ts";
import { GAME_TEXT } from "../../text/mod.ts";
import { EXPLORER_TEXT } from "../text/mod.ts";

/** Every node at any depth below the position, a page at a time. */
export function NodeLists({ explorer }: { explorer: Explorer }): JSX.Element {
  const { lang, view, hrefOf, go, change } = explorer;
  const text = EXPLORER_TEXT[lang].nodeLists;
  const { moves, depth = usualListDepth(moves), from = 1 } = view;
  const totals = nodesPerDepth(moves);
  const range = { depth, offset: from - 1, limit: PAGE_SIZE };
  const page = useLevelPage(moves, range);
  const path = nodesPath(moves, range);

  const link = (): string =>
    new URL(treePath(lang, { moves, first: view.first, depth, from: view.from }), location.href)
      .href;

  function open(node: Moves): void {
    go(node);
    // In a frame, the tree takes the lists' place instead.
    const figure = document.getElementById("explorer");
    figure?.focus({ preventScroll: true });
    figure?.scrollIntoView();
  }

  return (
    <Figure
      lang={lang}
      id="lists"
      title={text.title}
      class="node-lists"
      link={link}
      worksheet={childrenOf(moves).length > 0}
      wide
    >
      <nav class="depths" aria-label={text.depths}>
        {totals.map((total, listed) =>
          total > 0 && (
            <a
              key={listed}
              href={`${treePath(lang, { ...view, depth: listed, from: undefined })}#lists`}
              aria-current={listed === depth}
              onClick={follow(() => change({ depth: listed, from: undefined }))}
            >
              <small>{GAME_TEXT[lang].depth(listed)}</small> {formatNumber(lang, total)}
            </a>
          )
        )}
      </nav>
      <Pager explorer={explorer} depth={depth} from={from} total={totals[depth]} />
      <ol class="nodes" aria-busy={page.path !== path} data-source={page.source}>
        {page.nodes.map((node, index) => (
          <li key={index}>
            <a href={hrefOf(node)} data-node={node} onClick={follow(() => open(node))}>
              <small>#{formatNumber(lang, page.offset + index + 1)}</small>
              <BoardPicture moves={node} first={view.first} />
              {node || GAME_TEXT[lang].emptyBoard}
            </a>
          </li>
        ))}
      </ol>
      <p class="source">
        {page.source === "page" ? text.offline : <a href={path}>{text.json}</a>}
      </p>
    </Figure>
  );
}
