import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { likelyLab } from "../../../import/likely_lab.ts";
import { ImportPanel } from "../../../import/ui/ImportPanel.tsx";
import { useImportJob } from "../../../import/ui/use_import_job.ts";
import type { ImportRequest } from "../../../import/ui/use_import_request.ts";
import { describeTreeError } from "../../errors/describe.ts";
import { formatTree } from "../../notation.ts";
import { MINIMAX_TEXT } from "../../text/mod.ts";
import { countLeaves, type GameTree, listNodes } from "../../tree.ts";
import { GameTreePicture } from "../../ui/GameTreePicture.tsx";
import { TREE_IMPORT_TEXT } from "../text/mod.ts";
import type { Choices, TreeResult } from "../types.ts";
import { ChoiceRows } from "./ChoiceRows.tsx";

interface Props {
  lang: Lang;
  request?: ImportRequest;
  /** The tree that the lab has now. */
  tree: GameTree;
  /** After the first from one text, each is a correction of the one before. */
  onTree(tree: GameTree, isFirst: boolean): void;
  onClose(): void;
}

const MAX_BYTES = 2 ** 20;
const startWorker = (): Worker =>
  new Worker(new URL("./read_worker.ts", import.meta.url), { type: "module" });

/** Reads a tree from text, and shows what it took the text to mean. */
export default function TreeImport({ lang, request, tree, onTree, onClose }: Props): JSX.Element {
  const text = TREE_IMPORT_TEXT[lang];
  const importing = useImportJob<TreeResult, Choices>({
    lab: "minimax",
    startWorker,
    put(result, isFirst): boolean {
      if (result.status !== "read") return false;
      if (formatTree(result.tree) !== formatTree(tree)) onTree(result.tree, isFirst);
      return true;
    },
  });
  const { job, result, choose } = importing;
  const found = result?.status === "read" ? result.tree : undefined;
  const nodes = useMemo(() => found && listNodes(found), [found]);
  const isInUse = useMemo(() => found && formatTree(found) === formatTree(tree), [found, tree]);

  function sentenceOf(result: TreeResult): string {
    if (result.status === "refused") return describeTreeError(lang, result.error);
    const { trees, spelling } = result.reading;
    if (result.status === "read") {
      return text.read(MINIMAX_TEXT[lang].size(nodes!.length, countLeaves(result.tree)), spelling!);
    }
    const { code } = result.question;
    return code === "tree" && trees.length === 1 ? text.onlyTree : text.questions[code];
  }

  const line = result?.status === "refused"
    ? result.error.line
    : result?.status === "ask" && result.question.line;
  const otherLab = result && likelyLab(job.text);
  return (
    <ImportPanel
      {...{ lang, text, importing, request, onClose }}
      maxBytes={MAX_BYTES}
      sentence={result && sentenceOf(result)}
      lines={line ? [{ line }] : []}
      picture={nodes && <GameTreePicture lang={lang} id="preview" nodes={nodes} />}
      offer={otherLab === "maze" || (otherLab === "graph" && !found) ? otherLab : undefined}
      isInUse={!!isInUse}
    >
      {result && <ChoiceRows lang={lang} result={result} choices={job.choices} onChoose={choose} />}
      {found && result!.reading.innerValues && <p class="hint">{text.innerValues}</p>}
    </ImportPanel>
  );
}
