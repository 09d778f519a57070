import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../../../figure/ui/scene.ts";
import { StepFigure } from "../../../figure/ui/StepFigure.tsx";
import { usePlayer } from "../../../figure/ui/use_player.ts";
import type { Lang } from "../../../i18n.ts";
import { useImportRequest } from "../../../import/ui/use_import_request.ts";
import type { Source } from "../../../listing/listing.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { SaveNotice } from "../../../saved/ui/SaveNotice.tsx";
import { looksAtStep } from "../../looks.ts";
import { describeStep } from "../../narration.ts";
import { formatTree } from "../../notation.ts";
import { stepsOf } from "../../replay.ts";
import { pathTo, type TreeNode } from "../../tree.ts";
import { GameTreeDrawing, GameTreePicture } from "../../ui/GameTreePicture.tsx";
import { TreeLegend } from "../../ui/TreeLegend.tsx";
import { useAnswering } from "../../ui/use_answering.ts";
import { formatValue } from "../../values.ts";
import { fitListing, marksOf } from "../listing.ts";
import { resultAttributes, solveInput, titleOf } from "../meta.ts";
import type { LabInput } from "../query.ts";
import { MINIMAX_LAB_TEXT } from "../text/mod.ts";
import { fitsWorksheet } from "../../worksheet/limits.ts";
import { OrderPanel } from "./OrderPanel.tsx";
import { RulesPanel } from "./RulesPanel.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useLab } from "./use_lab.ts";
import { type Positions, useBoards, usePositions } from "./use_positions.ts";

const SOURCES = import.meta.glob<Source>("../listings/*.{py,ts}", {
  query: "?listing",
  import: "default",
  eager: true,
});

interface Props {
  lang: Lang;
  /** The query that the server drew. */
  query: string;
  game: Positions | (() => Promise<Positions>);
}

export function Lab({ lang, query, game }: Props): JSX.Element {
  const positions = usePositions(game);
  const lab = useLab(lang, query, positions);
  const { edits, view, view: { mode, algo } } = lab;
  const input = edits.draft;
  const solution = useMemo(() => solveInput(input, view), [input.tree, view]);
  const { nodes } = solution;
  const steps = useMemo(() => stepsOf(solution), [solution]);
  const listing = useMemo(() => {
    const [python, typescript] = ["py", "ts"].map((type) => SOURCES[`../listings/${algo}.${type}`]);
    return fitListing({ name: algo, python, typescript }, solution);
  }, [solution]);
  const last = steps.length - 1;
  const player = usePlayer(last, { step: lab.step, speed: last < 100 ? 1 : undefined });
  const answering = useAnswering(
    solution,
    input.answers,
    (answers, gesture) => edits.change({ ...input, answers }, "edit", gesture),
  );
  const edited = useSignal(0);
  const selected = nodes[edited.value] ?? nodes[0];
  const boardOf = useBoards(input, positions);

  const [request, requestImport] = useImportRequest();
  const creating = useSignal(false);
  const incomplete = useSignal(false);
  const onFail = (): void => {
    incomplete.value = true;
    creating.value = false;
    requestImport();
  };
  const TreeImport = useLazy(!!request, () => import("../../read/ui/TreeImport.tsx"), onFail);
  const NewTree = useLazy(
    creating.value,
    () => positions.load().then(() => import("../new/ui/NewTree.tsx")),
    onFail,
  );
  const LinkFault = useLazy(!!lab.fault, () => import("./LinkFault.tsx"), onFail);
  const TryPanel = useLazy(mode === "try", () => import("./TryPanel.tsx"), onFail);
  const EditPanel = useLazy(mode === "edit", () => import("../edit/ui/EditPanel.tsx"), onFail);

  function show(next: Omit<LabInput, "answers">, kind: "new" | "version" | "example"): void {
    edits.change({ ...next, answers: {} }, kind);
    lab.see({ sort: undefined });
    player.seek(0);
  }

  /** Goes to the step that settles a node: its return, or the cut above it. */
  function seekTo(node: TreeNode): void {
    const above = pathTo(node);
    player.seek(
      steps.findLastIndex(({ type, call }) =>
        call.node === node || (type === "cut" && call.skipped.some((top) => above.includes(top)))
      ),
    );
  }

  function scene(at: number): Scene {
    const drawing = { lang, nodes, boardOf };
    if (mode !== "watch") {
      const picture = mode === "try" ? answering.picture : {
        looks: looksAtStep(solution, steps, last),
        selected,
        onSelect: ({ id }: TreeNode) => edited.value = id,
      };
      return { pictures: [{ view: <GameTreePicture id="node" {...drawing} {...picture} /> }] };
    }
    const moment = {
      ...drawing,
      looks: looksAtStep(solution, steps, at),
      watched: steps[at].call.node,
    };
    return {
      pictures: [{
        view: <GameTreePicture id="node" {...moment} onSelect={seekTo} />,
        closeUp: <GameTreeDrawing {...moment} closeUp />,
      }],
      sentence: describeStep(lang, solution, steps[at]),
      code: { listing, marks: marksOf(solution, steps[at]) },
    };
  }

  function link(): string {
    if (!lab.path) throw new RangeError(MINIMAX_LAB_TEXT[lang].tooLarge);
    return new URL(lab.path, location.href).href;
  }

  return (
    <>
      {LinkFault && lab.fault && <LinkFault lang={lang} error={lab.fault} />}
      <SaveNotice lang={lang} work={lab.work} />
      <StepFigure
        lang={lang}
        id="minimax"
        title={titleOf(lang, solution)}
        class={`minimax-lab ${mode}`}
        player={mode === "watch" ? player : undefined}
        scene={scene}
        link={link}
        worksheet={fitsWorksheet(solution)}
        incomplete={incomplete.value}
        controls={
          <Toolbar
            lab={lab}
            nodes={nodes}
            onImport={() => requestImport({})}
            onCreate={() => creating.value = true}
          />
        }
      >
        {TryPanel && mode === "try" && <TryPanel lab={lab} answering={answering} steps={steps} />}
        {EditPanel && mode === "edit" && (
          <EditPanel
            lab={lab}
            nodes={nodes}
            node={selected}
            onSelect={(id) => edited.value = id}
            onText={() => requestImport({ incoming: formatTree(input.tree, true) })}
          />
        )}
        <p
          class="tree-result"
          {...resultAttributes(solution)}
          hidden={mode === "try"}
          role={mode === "edit" ? "status" : undefined}
          data-pending={(mode === "watch" && player.step < last) || undefined}
        >
          {MINIMAX_LAB_TEXT[lang].totals(
            formatValue(solution.value),
            solution.leavesVisited,
            solution.leaves,
            solution.cuts,
          )}
        </p>
        <TreeLegend
          lang={lang}
          nodes={nodes}
          states={mode === "watch"}
          cuts={algo === "alphabeta"}
        />
        {mode === "watch" && algo === "alphabeta" && (
          <OrderPanel lab={lab} leaves={solution.leaves} />
        )}
        <RulesPanel lab={lab} />
      </StepFigure>
      {TreeImport && (
        <TreeImport
          lang={lang}
          request={request}
          tree={input.tree}
          onTree={(tree, isFirst) => show({ tree }, isFirst ? "new" : "version")}
          onClose={() => requestImport()}
        />
      )}
      {NewTree && creating.value && (
        <NewTree
          lang={lang}
          recipe={input.recipe}
          treeAt={positions.treeAt!}
          onInput={(next) => show(next, "example")}
          onClose={() => creating.value = false}
        />
      )}
    </>
  );
}
