import type { JSX } from "preact";
import { Icon } from "../../figure/ui/Icon.tsx";
import { pure } from "../../figure/ui/pure.ts";
import { Segmented } from "../../figure/ui/Segmented.tsx";
import { TOOLBAR_TEXT } from "../toolbar/text/mod.ts";
import { UndoButtons } from "./UndoButtons.tsx";
import type { LabState } from "./use_shell.ts";

interface View {
  algo: string;
  mode: string;
}

interface Props {
  lab: LabState<unknown, View>;
  /** By its name in a link, what each is called. */
  algorithms: Record<string, string>;
  modes?: Record<string, string>;
}

/** More algorithms than this are a menu on a phone. */
const MOST_BUTTONS = 2;

/** A lab's algorithm and mode, the two ways to get something else into it, and undo. */
export const LabToolbar = pure(({ lab, algorithms, modes }: Props) => {
  const { lang, shell, view, see, edits } = lab;
  const text = TOOLBAR_TEXT[lang];
  const options = Object.entries(algorithms);
  const hasMenu = options.length > MOST_BUTTONS;
  const tool = (action: "import" | "new", icon: string, run: () => void): JSX.Element => (
    <button type="button" class="tool" data-action={action} onClick={run}>
      <Icon path={icon} />
      {text[action]}
    </button>
  );
  return (
    <div class={hasMenu ? "lab-toolbar with-menu" : "lab-toolbar"}>
      <div>
        <Segmented
          label={text.algorithm}
          options={options}
          value={view.algo}
          onChange={(algo) => see({ algo })}
        />
        {hasMenu && (
          <select
            name="algo"
            aria-label={text.algorithm}
            value={view.algo}
            onChange={({ currentTarget }) => see({ algo: currentTarget.value })}
          >
            {options.map(([algo, name]) => <option key={algo} value={algo}>{name}</option>)}
          </select>
        )}
        {tool("import", "M12 4v11M8 11l4 4 4-4M5 19h14", () => shell.requestImport({}))}
        {tool("new", "M12 5v14M5 12h14", () => shell.creating.value = true)}
      </div>
      <div>
        {modes && (
          <Segmented
            label={text.mode}
            options={Object.entries(modes)}
            value={view.mode}
            onChange={(mode) => see({ mode })}
          />
        )}
        <UndoButtons lang={lang} edits={edits} />
      </div>
    </div>
  );
});
