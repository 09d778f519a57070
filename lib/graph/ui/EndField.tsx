import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../i18n.ts";
import { compareNames, MAX_DRAWN_NODES } from "../graph.ts";
import { GRAPH_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  label: string;
  end: "start" | "goal";
  nodes: readonly string[];
  /** Left out while nothing is chosen. */
  value?: readonly string[];
  onChange(names: string[]): void;
}

/** Chooses a start or a goal from a list, or by its name where the list would be too long. */
export function EndField({ lang, label, end, nodes, value, onChange }: Props): JSX.Element {
  const text = GRAPH_TEXT[lang];
  const isListed = nodes.length <= MAX_DRAWN_NODES;
  const sorted = useMemo(() => isListed ? nodes.toSorted(compareNames) : [], [nodes]);
  const options = useMemo(
    () => sorted.map((name, at) => <option key={name} value={at}>{name}</option>),
    [sorted],
  );
  function onTyped({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void {
    const typed = field.value.trim();
    const name = nodes.includes(typed) ? typed : typed.normalize("NFKC");
    const isValid = nodes.includes(name) || (name === "" && end === "goal");
    field.setCustomValidity(isValid ? "" : text.noSuchNode);
    if (field.reportValidity()) onChange(name ? [name] : []);
  }
  const isOther = !value || value.length > 1;
  return (
    <label class="graph-field">
      {label}
      {isListed
        ? (
          <select
            name={end}
            value={isOther ? "other" : sorted.indexOf(value[0])}
            onChange={({ currentTarget }) =>
              onChange(sorted.filter((_, at) => at === Number(currentTarget.value)))}
          >
            {isOther && <option value="other" disabled>{value?.join(", ") ?? text.choose}</option>}
            {end === "goal" && <option value={-1}>{text.noGoal}</option>}
            {options}
          </select>
        )
        : (
          <input
            key={value?.join()}
            name={end}
            defaultValue={value?.join(", ")}
            autocomplete="off"
            onChange={onTyped}
          />
        )}
    </label>
  );
}
