import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Report } from "../report.ts";
import { CODE_TEXT } from "../text/mod.ts";
import type { FindingsProps } from "../verdict/ui/Findings.tsx";
import { runParts } from "./load_run_parts.ts";

interface Props extends Omit<FindingsProps, "report"> {
  /** Absent before the first run and during one. */
  report?: Report;
  waiting: "idle" | "waiting" | "running";
  /** How many runs the reader has asked for. Each brings the card into view, as a phone needs. */
  presses: number;
  /** What the page offers to do about the verdict. */
  children?: ComponentChildren;
}

export function VerdictCard({ report, waiting, presses, children, ...rest }: Props): JSX.Element {
  const Findings = runParts.value?.Findings;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (presses > 0) card.current!.scrollIntoView({ block: "nearest" });
  }, [presses]);
  return (
    <div
      ref={card}
      class="verdict"
      role="status"
      data-testid="python-verdict"
      data-verdict={report?.verdict}
      data-mistake={report?.mistake}
      data-reason={report?.reason}
    >
      {report && Findings
        ? <Findings {...rest} report={report} />
        : <p>{CODE_TEXT[rest.lang][waiting]}</p>}
      {report && children}
    </div>
  );
}
