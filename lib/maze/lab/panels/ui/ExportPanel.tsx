import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Lang } from "../../../../i18n.ts";
import { EXPORT_FORMATS, type ExportFormat, exportMaze } from "../../../export.ts";
import type { MazeLink } from "../../../link/mod.ts";
import type { Algorithm, Maze } from "../../../maze.ts";
import { isWeighted } from "../../../record.ts";
import { download } from "../../../../page/ui/download.ts";
import { CopyButton } from "../../../../figure/ui/CopyButton.tsx";
import { Segmented } from "../../../../figure/ui/Segmented.tsx";
import { algorithmsOf, type Setup } from "../../setup.ts";
import { PANEL_TEXT } from "../text/mod.ts";

const EXTENSIONS: Record<ExportFormat, string> = { python: "py", contest: "txt", csv: "csv" };

/** The listings that search any maze in a link. They know nothing of costs or diagonals. */
const LISTINGS: Partial<Record<Algorithm, string>> = { bfs: "maze_bfs", dfs: "maze_dfs" };

interface Props {
  lang: Lang;
  maze: Maze;
  setup: Setup;
  link?: MazeLink;
}

/** The maze as text to copy or download, and what its link can carry. */
export default function ExportPanel({ lang, maze, setup, link }: Props): JSX.Element {
  const text = PANEL_TEXT[lang].exportPanel;
  const format = useSignal<ExportFormat>("python");
  const written = (): string => exportMaze(maze, format.value);
  const { moves } = setup;
  const listing = !isWeighted({ maze, moves }) && LISTINGS[algorithmsOf(setup)[0]];
  // The code page has a task with costs, but none with eight moves.
  const opening = listing ? `listing=${listing}` : moves === 4 && "task=astar";
  const name = `maze-${maze.rows}x${maze.cols}.${EXTENSIONS[format.value]}`;
  return (
    <div class="lab-panel">
      <Segmented
        label={text.format}
        options={EXPORT_FORMATS.map((each) => [each, text.formats[each]] as const)}
        value={format.value}
        onChange={(chosen) => format.value = chosen}
      />
      <div class="lab-actions">
        <CopyButton lang={lang} text={written} />
        <button
          type="button"
          data-action="download"
          onClick={() => download(new Blob([written()]), name)}
        >
          {text.download}
        </button>
      </div>
      {link && <p class="lab-place" data-place={link.place}>{text.places[link.place]}</p>}
      {link && link.place !== "file" && opening && (
        <a
          class="button"
          href={`/${lang}/code?${opening}${link.place === "query" ? "&" : "#"}grid=${link.value}`}
        >
          {text.python}
        </a>
      )}
    </div>
  );
}
