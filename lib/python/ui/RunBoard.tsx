import type { JSX } from "preact";
import {
  type Board,
  boardOf,
  CELLS,
  EMPTY,
  type Moves,
  parentOf,
  playerAt,
} from "../../game/rules.ts";
import { Inline } from "../../exercise/ui/Inline.tsx";
import { statusOf } from "../../game/names.ts";
import type { Lang } from "../../i18n.ts";
import { codePath } from "../link.ts";
import type { RunState } from "../replay/run_state.ts";
import { BoardPicture } from "../../game/ui/BoardPicture.tsx";
import { PlayableBoard } from "../../game/ui/PlayableBoard.tsx";
import { CODE_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  moves: Moves;
  state?: RunState;
  /** The program's own mark for the player who moves first, as Python writes it. */
  firstMark?: string;
  onPlay?(moves: Moves): void;
}

/** Pictures take moves. A pass before a mark out of turn lets them draw any board, legal or not. */
function movesTo(board: Board): Moves {
  return CELLS.filter((cell) => board[cell] !== EMPTY).reduce(
    (moves, cell) => moves + (board[cell] === playerAt(moves.length) ? "" : EMPTY) + cell,
    "",
  );
}

/** The position that the reader's function was given, beside the board that it is working on. */
export function RunBoard({ lang, state, firstMark, onPlay, ...props }: Props): JSX.Element {
  const text = CODE_TEXT[lang];
  // The board that the reader plays on always has O first.
  const isCrossFirst = !onPlay && /\b(x|cross)\b/i.test(firstMark ?? "");
  const moves = isCrossFirst ? EMPTY + props.moves : props.moves;
  const inHand = state?.calls.findLast(({ board }) => board)?.board
    ?.replace(/[ox]/g, (mark) => isCrossFirst === (mark === "o") ? "x" : "o");
  const hrefOf = (child: Moves): string => codePath(lang, { task: "tree", moves: child });
  return (
    <div class="run-boards">
      <div>
        {onPlay
          ? <PlayableBoard lang={lang} moves={moves} hrefOf={hrefOf} onPlay={onPlay} />
          : <BoardPicture large moves={moves} label={boardOf(moves)} />}
        <p class="hint">{statusOf(lang, moves)}</p>
        {state && firstMark && !isCrossFirst && !/\b(o|nought)\b/i.test(firstMark) && (
          <p class="hint">
            <Inline text={text.drawnAsNought(firstMark)} />
          </p>
        )}
        {onPlay && (
          <button
            type="button"
            class="tool"
            aria-disabled={!moves}
            onClick={() => onPlay(parentOf(moves))}
          >
            {text.takeBack}
          </button>
        )}
      </div>
      {inHand && (
        <div class="in-hand">
          <BoardPicture large moves={movesTo(inHand)} label={inHand} />
          <p class="hint">{text.inHand}</p>
        </div>
      )}
    </div>
  );
}
