import type { JSX } from "preact";
import { describeNode } from "../../node.ts";
import { parseBoard, readBoard } from "../../parse_board.ts";
import { playerAt } from "../../rules.ts";
import { GAME_TEXT } from "../../text/mod.ts";
import { treePath } from "../../tree_path.ts";
import { drawnPlies, mostPlies } from "../drawn_tree.ts";
import { EXPLORER_TEXT } from "../text/mod.ts";
import { refuseInput } from "./refuse_input.ts";
import { StepLink } from "./StepLink.tsx";
import type { Explorer } from "./use_explorer.ts";

/** What is wanted less often: the levels drawn, a board as text, and whose turn it is. */
export function MoreTools(
  { explorer: { lang, view, go, change, later } }: { explorer: Explorer },
): JSX.Element {
  const text = EXPLORER_TEXT[lang].toolbar;
  const { moves, first, plies } = view;
  const choices = Array.from({ length: mostPlies(view) }, (_, index) => index + 1);
  // With as many O as X, the marks do not say who moved first.
  const other = playerAt(1, first);
  const swapped = parseBoard(describeNode(moves, first).board, other);

  function open(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const input = event.currentTarget.elements.namedItem("board") as HTMLInputElement;
    const read = readBoard(input.value);
    if (read.ok) go(read.moves, read.first);
    else if (later) refuseInput(input, later.explainGameError(lang, read.error));
  }

  return (
    <div class="explorer-more row">
      <label class="plies">
        {text.plies}
        <select
          onChange={(event) => change({ plies: Number(event.currentTarget.value) || undefined })}
        >
          <option value="" selected={!plies}>{text.auto}</option>
          {choices.map((choice) => (
            <option key={choice} value={choice} selected={!!plies && choice === drawnPlies(view)}>
              {choice}
            </option>
          ))}
        </select>
      </label>
      <form action={treePath(lang, { moves: "" })} onSubmit={open}>
        <label>
          {text.board}
          <input
            name="board"
            placeholder="x---o----"
            size={10}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            required
          />
        </label>
        <button type="submit">{text.open}</button>
      </form>
      {swapped.ok && (
        <StepLink
          href={treePath(lang, { moves: swapped.moves, first: other })}
          onFollow={() => go(swapped.moves, other)}
        >
          {text.otherFirst(GAME_TEXT[lang].mark[other])}
        </StepLink>
      )}
    </div>
  );
}
