import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import type { Draft } from "../history.ts";
import type { LabFrame } from "../sentences.ts";
import type { Setup } from "../setup.ts";
import type { Algorithm, Maze } from "../../maze.ts";
import { SaveNotice } from "../../../saved/ui/SaveNotice.tsx";
import { Results } from "./Results.tsx";
import { SearchChoice } from "./SearchChoice.tsx";
import type { Kept } from "./use_link_and_save.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { LAB_TEXT } from "../text/mod.ts";

type Panel = "new" | "export";

interface Props {
  lang: Lang;
  setup: Setup;
  frames: LabFrame[];
  outdated: boolean;
  draft: Draft;
  kept: Kept;
  onSetup(change: Partial<Setup>): void;
  onEdit(maze: Maze): void;
  onReplace(draft: Draft, algorithm?: Algorithm): void;
  onImport(): void;
  onFail(): void;
  /** Shown while no panel is open. */
  children: ComponentChildren;
}

/** The choice of search, its result, and one panel at a time below them. */
export function Sidebar(props: Props): JSX.Element {
  const { lang, frames, draft, kept, onFail } = props;
  const text = LAB_TEXT[lang];
  const open = useSignal<Panel | undefined>(undefined);
  const NewPanel = useLazy(open.value === "new", () => import("../panels/ui/NewPanel.tsx"), onFail);
  const ExportPanel = useLazy(
    open.value === "export",
    () => import("../panels/ui/ExportPanel.tsx"),
    onFail,
  );
  const opener = (panel: Panel): JSX.Element => (
    <button
      type="button"
      data-action={panel}
      aria-expanded={open.value === panel}
      onClick={() => open.value = open.value === panel ? undefined : panel}
    >
      {text.panels[panel]}
    </button>
  );
  const panel = open.value === "new"
    ? NewPanel && (
      <NewPanel lang={lang} draft={draft} onEdit={props.onEdit} onReplace={props.onReplace} />
    )
    : open.value === "export" && ExportPanel &&
      <ExportPanel lang={lang} maze={draft.maze} setup={props.setup} link={kept.link} />;
  return (
    <div class="lab-side">
      <SaveNotice lang={lang} work={kept} lead={text.unsaved} />
      <SearchChoice lang={lang} setup={props.setup} onChange={props.onSetup} />
      <Results lang={lang} frames={frames} outdated={props.outdated} />
      <div class="lab-actions">
        {opener("new")}
        <button type="button" data-action="import" aria-haspopup="dialog" onClick={props.onImport}>
          {text.panels.import}
        </button>
        {opener("export")}
      </div>
      {panel || props.children}
      <p class="lab-place" aria-live="polite">
        {kept.link?.place === "file" && open.value !== "export" && text.needsFile}
      </p>
    </div>
  );
}
