import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Token } from "../../lib/listing.ts";

export function Tokens({ line }: { line: Token[] }): JSX.Element[] {
  return line.map((token, place) =>
    typeof token === "string"
      ? <span key={place}>{token}</span>
      : <span key={place} class={`token-${token[1]}`}>{token[0]}</span>
  );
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
  useEffect(() => {
    // Not scrollIntoView, which would move the page as well.
    const box = pre.current!;
    const line = box.querySelector<HTMLElement>("[aria-current]");
    if (!line || box.scrollHeight <= box.clientHeight) return;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top + line.offsetHeight * current.length > box.clientHeight) {
      box.scrollTop = line.offsetTop - box.clientHeight / 3;
    }
  }, [current[0], lines.length]);
  return (
    <pre ref={pre} class="code-lines" tabIndex={0} role="group" aria-label={label}>
      <code>
        {lines.map((line, index) => (
          <span key={index} class="line" aria-current={current.includes(index) ? "step" : undefined}>
            <Tokens line={line} />
            {"\n"}
          </span>
        ))}
      </code>
    </pre>
  );
}
