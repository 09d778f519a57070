import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Segmented } from "./Segmented.tsx";

interface Props {
  label: string;
  runs: { label?: string }[];
  /** The place in `runs` of the one that is shown. */
  chosen: Signal<number>;
}

/** Chooses which of a figure's prepared runs to play. */
export function RunChoice({ label, runs, chosen }: Props): JSX.Element {
  return (
    <Segmented
      label={label}
      options={runs.map(({ label = "" }, place) => [place, label] as const)}
      value={chosen.value}
      onChange={(place) => chosen.value = place}
    />
  );
}
