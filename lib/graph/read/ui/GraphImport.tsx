import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { likelyLab } from "../../../import/likely_lab.ts";
import { ImportPanel } from "../../../import/ui/ImportPanel.tsx";
import { useImportJob } from "../../../import/ui/use_import_job.ts";
import type { ImportRequest } from "../../../import/ui/use_import_request.ts";
import { describeRefusal } from "../../errors/describe.ts";
import { type Graph, sizeOf } from "../../graph.ts";
import { GRAPH_TEXT } from "../../text/mod.ts";
import { fitsThumbnail, GraphThumbnail } from "../../ui/GraphThumbnail.tsx";
import { MAX_TEXT } from "../limits.ts";
import { GRAPH_IMPORT_TEXT } from "../text/mod.ts";
import type { Choices, ReadResult } from "../types.ts";
import { ChoiceRows } from "./ChoiceRows.tsx";

interface Props {
  lang: Lang;
  request?: ImportRequest;
  /** The graph that the lab has now. */
  current: Graph;
  /** After the first from one text, each is a correction of the one before. */
  onGraph(graph: Graph, isFirst: boolean): void;
  onClose(): void;
}

const startWorker = (): Worker =>
  new Worker(new URL("./read_worker.ts", import.meta.url), { type: "module" });

function sentenceOf(lang: Lang, result: ReadResult): string {
  const text = GRAPH_IMPORT_TEXT[lang];
  if (result.status === "refused") return describeRefusal(lang, result.refusal);
  const size = GRAPH_TEXT[lang].size(...sizeOf(result.reading.graph));
  if (result.status === "read") return text.read(size);
  const { question } = result;
  if (question.code !== "ends") return text.found(size) + text.questions[question.code];
  return text.found(size) + (question.unknown ? text.unknown(question.unknown) : "") +
    text.questions[question.end];
}

/** Reads a graph from text, and shows what it took the text to mean. */
export default function GraphImport(
  { lang, request, current, onGraph, onClose }: Props,
): JSX.Element {
  const text = GRAPH_IMPORT_TEXT[lang];
  const importing = useImportJob<ReadResult, Choices>({
    lab: "graph",
    startWorker,
    afterEdit: (choices) => ({ ...choices, accept: false }),
    put(result, isFirst): boolean {
      const isNew = result.status === "read" && result.graph !== current;
      if (isNew) onGraph(result.graph, isFirst);
      return isNew;
    },
  });
  const { job, result, choose } = importing;
  const sentence = useMemo(() => result && sentenceOf(lang, result), [result]);
  const reading = result?.status === "refused" ? undefined : result?.reading;
  const question = result?.status === "ask" ? result.question : undefined;
  const doubts = question?.code === "doubts" ? reading!.doubts.slice(0, 5) : [];
  const otherLab = result && likelyLab(job.text);
  return (
    <ImportPanel
      {...{ lang, text, importing, request, sentence, onClose }}
      maxBytes={MAX_TEXT}
      lines={result?.status === "refused" && "line" in result.refusal
        ? [result.refusal]
        : doubts.map(({ code, line, name = "" }) => ({ line, remark: text.doubts[code](name) }))}
      picture={reading && fitsThumbnail(reading.graph) && (
        <GraphThumbnail
          lang={lang}
          graph={reading.graph}
          hidesStart={reading.start === undefined}
          estimates
        />
      )}
      offer={otherLab === "graph" ? undefined : otherLab}
      isInUse={reading?.graph === current}
    >
      {doubts.length > 0 && (
        <button
          type="button"
          class="primary"
          data-action="accept"
          onClick={() => choose({ ...job.choices, accept: true })}
        >
          {text.accept}
        </button>
      )}
      {reading && (
        <ChoiceRows {...{ lang, reading, question }} choices={job.choices} onChoose={choose} />
      )}
    </ImportPanel>
  );
}
