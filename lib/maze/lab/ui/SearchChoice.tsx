import type { JSX } from "preact";
import { Segmented } from "../../../figure/ui/Segmented.tsx";
import type { Lang } from "../../../i18n.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import { type Algorithm, ALGORITHM_NAMES } from "../../../search/record.ts";
import { HEURISTIC_NAMES, usualHeuristic } from "../../heuristics.ts";
import { MOVES } from "../../maze.ts";
import { algorithmsOf, MODES, type Setup } from "../setup.ts";
import { LAB_TEXT } from "../text/mod.ts";

/** A link may ask for more. Past this, A* is hard to tell from greedy search. */
const SLIDER_MAX = 5;

interface Props {
  lang: Lang;
  setup: Setup;
  onChange(change: Partial<Setup>): void;
}

/** The search or the race, and those rules that bear on it. */
export function SearchChoice({ lang, setup, onChange }: Props): JSX.Element {
  const { search, modes, rules } = LAB_TEXT[lang];
  const { algo, race, moves, heuristic = usualHeuristic(moves), weight } = setup;
  const rows = algorithmsOf(setup).map((algorithm) => ALGORITHMS[algorithm]);

  function enter(lane: number, algorithm: Algorithm): void {
    // Choosing the other lane's search swaps the two.
    const other = race[1 - lane] === algorithm ? race[lane] : race[1 - lane];
    onChange({ race: lane === 0 ? [algorithm, other] : [other, algorithm] });
  }

  return (
    <div class="lab-choice">
      <Segmented
        label={search}
        options={MODES.map((mode) => [mode, modes[mode]] as const)}
        value={algo}
        onChange={(algo) => onChange({ algo })}
      />
      {algo === "race" && race.map((algorithm, lane) => (
        <select
          key={lane}
          name={`lane-${lane}`}
          aria-label={rules.lanes[lane]}
          value={algorithm}
          onChange={({ currentTarget }) =>
            enter(lane, ALGORITHM_NAMES[currentTarget.selectedIndex])}
        >
          {ALGORITHM_NAMES.map((name) => <option key={name} value={name}>{modes[name]}</option>)}
        </select>
      ))}
      <Segmented
        label={rules.moves}
        options={MOVES.map((count) => [count, rules.ways[count]] as const)}
        value={moves}
        onChange={(moves) => onChange({ moves })}
      />
      {rows.some((row) => row.usesEstimate) && (
        <select
          name="heuristic"
          aria-label={rules.heuristic}
          title={rules.heuristic}
          value={heuristic}
          onChange={({ currentTarget }) =>
            onChange({ heuristic: HEURISTIC_NAMES[currentTarget.selectedIndex] })}
        >
          {HEURISTIC_NAMES.map((name) => (
            <option key={name} value={name}>h: {rules.heuristics[name]}</option>
          ))}
        </select>
      )}
      {rows.some((row) => row.usesWeight) && (
        <p class="lab-weight">
          <span>{rules.weight(`${weight}`)}</span>
          <input
            type="range"
            name="weight"
            aria-label={rules.weightName}
            min={0}
            max={SLIDER_MAX}
            step={0.1}
            value={weight}
            onInput={({ currentTarget }) => onChange({ weight: currentTarget.valueAsNumber })}
          />
        </p>
      )}
    </div>
  );
}
