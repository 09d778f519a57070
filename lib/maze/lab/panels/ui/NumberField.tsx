import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { formatNumber, type Lang } from "../../../../i18n.ts";
import { readCount } from "../../../../page/typed.ts";
import { isPressed } from "../../../../page/ui/is_pressed.ts";
import { PANEL_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  label: string;
  min: number;
  max: number;
  /** Without one, the field is disabled. */
  value?: number;
  onChange(value: number): void;
  /** Gets what is wrong with an entry, or "" once it is right. */
  onFault(message: string): void;
}

/** A whole number, taken on Enter or on leaving. It is text, so that full-width digits count. */
export function NumberField(
  { lang, label, min, max, value, onChange, onFault }: Props,
): JSX.Element {
  const typing = useSignal<string | undefined>(undefined);
  function take(): void {
    if (typing.value === undefined) return;
    const typed = readCount(typing.value, min, max);
    typing.value = undefined;
    const sound = typed !== undefined;
    onFault(
      sound ? "" : PANEL_TEXT[lang].numberField.range(
        label,
        formatNumber(lang, min),
        formatNumber(lang, max),
      ),
    );
    if (sound && typed !== value) onChange(typed);
  }
  return (
    <label>
      <span class="hint">{label}</span>
      <input
        inputMode="numeric"
        autocomplete="off"
        disabled={value === undefined}
        value={typing.value ?? value ?? ""}
        onInput={(event) => typing.value = event.currentTarget.value}
        onKeyDown={(event) => isPressed(event, "Enter") && take()}
        onBlur={take}
      />
    </label>
  );
}
