import type { JSX } from "preact";
import { Segmented } from "../../figure/ui/Segmented.tsx";

interface Props<Value> {
  /** The option of the reader that it sets. */
  name: string;
  label: string;
  options: [Value, string][];
  /** Left out while it is being asked for. */
  value?: Value;
  note?: string | false;
  onChange(value: Value): void;
}

/** One thing that the text was taken to mean, where one press changes it. */
export function Choice<Value>(props: Props<Value>): JSX.Element {
  const { label, options, note } = props;
  // An option may be a list, so options go by their text.
  return (
    <div class="import-choice" data-choice={props.name}>
      <span>{label}</span>
      <Segmented
        label={label}
        options={options.map(([option, text]) => [`${option}`, text] as const)}
        value={`${props.value}`}
        onChange={(key) => props.onChange(options.find(([option]) => `${option}` === key)![0])}
      />
      {note && <span class="hint">{note}</span>}
    </div>
  );
}
