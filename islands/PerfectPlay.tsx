import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Figure, type FigureProps } from "../components/figure/Figure.tsx";
import { Segmented } from "../components/figure/Segmented.tsx";
import { MoveTable } from "../components/game/MoveTable.tsx";
import { PlayableBoard } from "../components/game/PlayableBoard.tsx";
import { afterPerfectMove } from "../lib/game/perfect_play.ts";
import { boardOf, type Moves, type Player, playerAt, resultOf } from "../lib/game/rules.ts";
import { moveName, statusOf } from "../lib/game/text.ts";
import { treePath } from "../lib/game/tree_path.ts";
import { valueName } from "../lib/game/value_text.ts";
import { messages } from "../lib/i18n.ts";

const TEXT = messages({
  en: {
    side: "Your side",
    o: "Play O, first",
    x: "Play X, second",
    undo: "Take back",
    again: "New game",
    replied: (move: string) => `Perfect play chose ${move}. `,
    yourMove: (value: string) => `Your move. With best play: ${value}.`,
    over: (result: string) => `${result}. The game is over.`,
  },
  ja: {
    side: "あなたの手番",
    o: "先手（〇）",
    x: "後手（×）",
    undo: "待った",
    again: "最初から",
    replied: (move) => `相手は${move}を打ちました。`,
    yourMove: (value) => `あなたの番です。最善を尽くすと、${value}になります。`,
    over: (result) => `${result}で終局です。`,
  },
});

/** A game against an opponent who wins soonest and loses latest, with every move's value shown. */
export default function PerfectPlay(props: FigureProps): JSX.Element {
  const { lang } = props;
  const text = TEXT[lang];
  const side = useSignal<Player>("o");
  /** The position after each of the reader's moves. */
  const played = useSignal<Moves[]>([]);
  const own = played.value.at(-1) ?? "";
  const moves = playerAt(own.length) === side.value ? own : afterPerfectMove(own);
  const play = (child: Moves): void => void (played.value = [...played.value, child]);
  const hrefOf = (moves: Moves): string => treePath(lang, { moves });
  const reply = moves === own ? "" : text.replied(moveName(lang, moves));
  const outlook = resultOf(boardOf(moves))
    ? text.over(statusOf(lang, moves))
    : text.yourMove(valueName(lang, moves));

  return (
    <Figure {...props} class="perfect-play" labHref={hrefOf(moves)}>
      <div class="row">
        <Segmented<Player>
          label={text.side}
          options={[["o", text.o], ["x", text.x]]}
          value={side.value}
          onChange={(chosen) => {
            side.value = chosen;
            played.value = [];
          }}
        />
        <button type="button" onClick={() => played.value = played.value.slice(0, -1)}>
          {text.undo}
        </button>
        <button type="button" onClick={() => played.value = []}>{text.again}</button>
      </div>
      <div class="play-panes" data-moves={moves}>
        <div>
          <PlayableBoard lang={lang} moves={moves} hrefOf={hrefOf} onPlay={play} />
          <p class="sentence" role="status">{reply}{outlook}</p>
        </div>
        <MoveTable lang={lang} moves={moves} hrefOf={hrefOf} onPlay={play} />
      </div>
    </Figure>
  );
}
