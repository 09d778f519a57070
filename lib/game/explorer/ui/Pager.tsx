import type { JSX } from "preact";
import { readCount } from "../../../page/typed.ts";
import { treePath } from "../../tree_path.ts";
import { formatNumber } from "../../../i18n.ts";
import { refuseInput } from "./refuse_input.ts";
import { StepLink } from "./StepLink.tsx";
import type { Explorer } from "./use_explorer.ts";
import { EXPLORER_TEXT } from "../text/mod.ts";

export const PAGE_SIZE = 24;

interface Props {
  explorer: Explorer;
  depth: number;
  /** The number, from 1, of the first node shown. */
  from: number;
  total: number;
}

/** Moves through one depth's list by pages, or straight to any node. */
export function Pager(
  { explorer: { lang, view, change }, depth, from, total }: Props,
): JSX.Element {
  const text = EXPLORER_TEXT[lang].pager;
  const format = (count: number): string => formatNumber(lang, count);
  const to = Math.min(from + PAGE_SIZE - 1, total);
  const linkTo = (target: number, label: string, possible: boolean): JSX.Element => (
    <StepLink
      href={possible ? `${treePath(lang, { ...view, depth, from: target })}#lists` : undefined}
      onFollow={() => change({ depth, from: target })}
    >
      {label}
    </StepLink>
  );

  function jump(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const input = event.currentTarget.elements.namedItem("from") as HTMLInputElement;
    const from = readCount(input.value, 1, total);
    if (from) return change({ depth, from });
    refuseInput(input, text.outside(format(total)));
  }

  return (
    <div class="pager">
      <div class="actions">
        {linkTo(1, text.first, from > 1)}
        {linkTo(Math.max(1, from - PAGE_SIZE), text.previous, from > 1)}
        {linkTo(to + 1, text.next, to < total)}
        {linkTo(total - (total - 1) % PAGE_SIZE, text.last, to < total)}
      </div>
      <p role="status">{text.shown(format(from), format(to), format(total))}</p>
      <form action={`${treePath(lang, { moves: view.moves })}#lists`} onSubmit={jump}>
        <input type="hidden" name="depth" value={depth} />
        {view.first === "x" && <input type="hidden" name="first" value="x" />}
        <label>
          {text.jump}
          <input name="from" inputMode="numeric" autocomplete="off" size={7} required />
        </label>
        <button type="submit">{text.go}</button>
      </form>
    </div>
  );
}
