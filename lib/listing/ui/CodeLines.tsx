import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { indentOf, type Token } from "../listing.ts";

export function Tokens({ line }: { line: Token[] }): JSX.Element[] {
  return line.map((token, place) =>
    typeof token === "string"
      ? <span key={place}>{token}</span>
      : <span key={place} class={`token-${token[1]}`}>{token[0]}</span>
  );
}

/** Not scrollIntoView, which would move the page as well. */
function showCurrent(box: HTMLElement): void {
  const lit = [...box.querySelectorAll<HTMLElement>("[aria-current]")];
  if (!lit.length) return;
  const top = lit[0].offsetTop;
  const height = lit.at(-1)!.offsetTop + lit.at(-1)!.offsetHeight - top;
  if (top < box.scrollTop || top + height > box.scrollTop + box.clientHeight) {
    box.scrollTop = top - Math.max(0, box.clientHeight - height) / 2;
  }
}

function Line(props: { line: Token[]; isFolded: boolean; isCurrent: boolean }): JSX.Element {
  const { line, isFolded, isCurrent } = props;
  // A step changes a line or two of the many.
  return useMemo(() => (
    <span
      class="line code-line"
      style={{ "--indent": indentOf(line) }}
      data-folded={isFolded || undefined}
      aria-current={isCurrent ? "step" : undefined}
    >
      <Tokens line={line} />
      {"\n"}
    </span>
  ), [line, isFolded, isCurrent]);
}

interface Props {
  label: string;
  lines: Token[][];
  /** Indexes into `lines`. */
  current: number[];
}

/** Code with its current lines marked and kept in view. */
export function CodeLines({ label, lines, current }: Props): JSX.Element {
  const pre = useRef<HTMLPreElement>(null);
  const measured = useRef(false);
  useLayoutEffect(() => {
    // The first look waits for the browser's own layout, and another follows each change of size.
    const sizes = new ResizeObserver(() => {
      measured.current = true;
      showCurrent(pre.current!);
    });
    sizes.observe(pre.current!);
    return () => sizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (measured.current) showCurrent(pre.current!);
  }, [`${current}`, lines[0], lines.length]);
  // A small window folds away a long stretch between two running lines, so as to show both.
  const isFolded = (index: number): boolean => {
    const before = Math.max(...current.filter((line) => line <= index));
    const gap = Math.min(...current.filter((line) => line >= index)) - before;
    return gap > 2 && gap < Infinity;
  };
  return (
    <pre ref={pre} class="code-lines" tabIndex={0} role="group" aria-label={label}>
      <code>
        {lines.map((line, index) => (
          <Line key={index} line={line} isFolded={isFolded(index)} isCurrent={current.includes(index)} />
        ))}
      </code>
    </pre>
  );
}
