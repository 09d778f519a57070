import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure } from "../../../figure/ui/Figure.tsx";
import type { Scene } from "../../../figure/ui/scene.ts";
import type { Player } from "../../../figure/ui/use_player.ts";
import { positionSummary } from "../../explain_value.ts";
import { positionName } from "../../names.ts";
import { isOrder } from "../../order.ts";
import { fitsLab, minimaxLabPath } from "../../position_tree.ts";
import { childrenOf } from "../../rules.ts";
import { MoveTable } from "../../ui/MoveTable.tsx";
import { playMove } from "../opponent.ts";
import { EXPLORER_TEXT } from "../text/mod.ts";
import { MoreTools } from "./MoreTools.tsx";
import { Neighbourhood } from "./Neighbourhood.tsx";
import { PositionPanel } from "./PositionPanel.tsx";
import { Toolbar } from "./Toolbar.tsx";
import type { Explorer } from "./use_explorer.ts";

interface Props {
  explorer: Explorer;
  player: Player;
  incomplete: boolean;
}

/** The explorer's main figure: the board and its verdict, the tree, and the moves or a traversal. */
export function TreeFigure({ explorer, player, incomplete }: Props): JSX.Element {
  const { lang, view, view: { moves, first }, hrefOf, go, later } = explorer;
  const order = later && view.order;
  const text = EXPLORER_TEXT[lang];
  const moment = order && later.momentAt(lang, moves, order, player.step, first);
  const position = positionName(lang, moves);

  function scene(step: number): Scene {
    if (!order) {
      const sentence = positionSummary(lang, moves, first);
      return { pictures: [{ view: <Neighbourhood explorer={explorer} /> }], sentence };
    }
    const moment = later.momentAt(lang, moves, order, step, first);
    const picture = { explorer, moment };
    return {
      pictures: [{
        view: <Neighbourhood {...picture} />,
        closeUp: <Neighbourhood {...picture} closeUp />,
      }],
      sentence: moment.sentence,
      lists: later.listsOf(lang, moment),
      values: moment.counts,
    };
  }

  // Playback leaves these alone.
  const [panel, toolbar, more] = useMemo(() => [
    <PositionPanel key="panel" explorer={explorer} />,
    <Toolbar key="toolbar" explorer={explorer} />,
    <MoreTools key="more" explorer={explorer} />,
  ], [explorer]);

  return (
    <Figure
      lang={lang}
      id="explorer"
      title={order ? text.title(position, text.walks[order]) : position}
      player={order && player}
      scene={scene}
      incomplete={incomplete}
      worksheet={childrenOf(moves).length > 0}
      class={order ? "explorer traversing" : "explorer"}
      wide
    >
      <div class="explorer-panes">
        {panel}
        {toolbar}
        <Neighbourhood explorer={explorer} moment={moment} />
        {moment
          ? (
            <later.PlayerControls
              lang={lang}
              player={player}
              sentence={moment.sentence}
              countFrom={1}
            />
          )
          : (
            <p class="hint tree-caption">
              {!view.plies && childrenOf(moves).length > 0 && text.neighbourhood.lines}
            </p>
          )}
        <div class="side-panel">
          {moment ? <later.TraversalPanel explorer={explorer} moment={moment} /> : (
            <MoveTable
              lang={lang}
              moves={moves}
              first={first}
              hrefOf={(child) => hrefOf(playMove(view, child))}
              onPlay={(child) => go(playMove(view, child))}
            />
          )}
          {order && !isOrder(order) && fitsLab(moves) && (
            <a class="tool" href={minimaxLabPath(lang, moves, order, first)}>{text.toolbar.lab}</a>
          )}
        </div>
        {more}
      </div>
    </Figure>
  );
}
