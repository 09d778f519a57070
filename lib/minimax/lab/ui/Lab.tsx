import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../../../figure/ui/scene.ts";
import { StepFigure } from "../../../figure/ui/StepFigure.tsx";
import { usePlayer } from "../../../figure/ui/use_player.ts";
import type { Lang } from "../../../i18n.ts";
import { LabNotices } from "../../../lab/ui/LabNotices.tsx";
import { LabToolbar } from "../../../lab/ui/LabToolbar.tsx";
import type { Source } from "../../../listing/listing.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { looksAtStep } from "../../looks.ts";
import { algorithmName, describeStep } from "../../narration.ts";
import { formatTree } from "../../notation.ts";
import { stepsOf } from "../../replay.ts";
import { pathTo, solveTree, type TreeNode } from "../../tree.ts";
import { GameTreeDrawing, GameTreePicture } from "../../ui/GameTreePicture.tsx";
import { TreeLegend } from "../../ui/TreeLegend.tsx";
import type { Progress } from "../../by_hand/ui/answering.ts";
import { formatValue } from "../../values.ts";
import type PanelToEdit from "../edit/ui/EditPanel.tsx";
import { fitListing, marksOf } from "../listing.ts";
import { resultAttributes, titleOf } from "../meta.ts";
import type { LabInput } from "../query.ts";
import { MINIMAX_LAB_TEXT } from "../text/mod.ts";
import { fitsWorksheet } from "../../worksheet/limits.ts";
import type { Later } from "./later.ts";
import { OrderPanel } from "./OrderPanel.tsx";
import { RulesPanel } from "./RulesPanel.tsx";
import type PanelToTry from "./TryPanel.tsx";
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
  /** If it is not given, it is fetched once the first frame is live. */
  later?: Later;
  /** If they are not given, each is fetched when its mode is chosen. */
  TryPanel?: typeof PanelToTry;
  EditPanel?: typeof PanelToEdit;
}

export function Lab(props: Props): JSX.Element {
  const { lang, query, game } = props;
  const positions = usePositions(game);
  const [lab, link] = useLab(lang, query, positions);
  const { edits, view, view: { mode, algo } } = lab;
  const text = MINIMAX_LAB_TEXT[lang];
  const input = edits.draft;
  const { request, requestImport, creating, incomplete, onFail } = lab.shell;
  const later = useLazy(!props.later, () => import("./later.ts"), onFail) ?? props.later;
  const sorts = view.sort && later;
  const { rightToLeft, cutOnTie, returns } = view;
  const solution = useMemo(
    () =>
      sorts?.solveInput(input, view) ??
        solveTree(input.tree, algo, { rightToLeft, cutOnTie, returns }),
    [input.tree, view, sorts],
  );
  const { nodes } = solution;
  const steps = useMemo(() => stepsOf(solution), [solution]);
  const listing = useMemo(() => {
    if (mode !== "watch") return undefined;
    const [python, typescript] = ["py", "ts"].map((type) => SOURCES[`../listings/${algo}.${type}`]);
    return fitListing({ name: algo, python, typescript }, solution);
  }, [solution]);
  const algorithms = useMemo(() => ({
    minimax: algorithmName(lang, "minimax", nodes),
    alphabeta: algorithmName(lang, "alphabeta", nodes),
  }), [nodes]);
  const title = useMemo(() => titleOf(lang, solution), [solution]);
  const last = steps.length - 1;
  const player = usePlayer(last, { step: lab.step, speed: last < 100 ? 1 : undefined });
  const progress = useSignal<Progress>({});
  const answering = mode === "try" && later?.answeringOf(
    solution,
    input.answers,
    progress,
    (answers, gesture) => edits.change({ ...input, answers }, "edit", gesture),
  );
  const edited = useSignal(0);
  const selected = nodes[edited.value] ?? nodes[0];
  const boardOf = useBoards(input, positions);

  const TreeImport = useLazy(!!request, () => import("../../read/ui/TreeImport.tsx"), onFail);
  const NewTree = useLazy(
    creating.value,
    () => positions.load().then(() => import("../new/ui/NewTree.tsx")),
    onFail,
  );
  const TryPanel =
    useLazy(mode === "try" && !props.TryPanel, () => import("./TryPanel.tsx"), onFail) ??
      props.TryPanel;
  const EditPanel = useLazy(
    mode === "edit" && !props.EditPanel,
    () => import("../edit/ui/EditPanel.tsx"),
    onFail,
  ) ?? props.EditPanel;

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
      const picture = mode === "try" ? answering && answering.picture : {
        looks: looksAtStep(solution, steps, last),
        selected,
        onSelect: ({ id }: TreeNode) => edited.value = id,
      };
      return { pictures: [{ view: <GameTreePicture id="node" {...drawing} {...picture} /> }] };
    }
    const { type, call, child } = steps[at];
    const moment = {
      ...drawing,
      looks: looksAtStep(solution, steps, at),
      watched: call.node,
      returned: type === "return" ? undefined : child?.node,
    };
    return {
      pictures: [{
        view: <GameTreePicture id="node" {...moment} onSelect={seekTo} />,
        closeUp: <GameTreeDrawing {...moment} closeUp />,
      }],
      sentence: describeStep(lang, solution, steps[at]),
      code: { listing: listing!, marks: marksOf(solution, steps[at]) },
    };
  }

  return (
    <>
      <LabNotices lang={lang} shell={lab.shell} />
      <StepFigure
        lang={lang}
        id="minimax"
        title={title}
        class={`minimax-lab ${mode}`}
        player={mode === "watch" ? player : undefined}
        scene={scene}
        link={link}
        worksheet={fitsWorksheet(solution)}
        incomplete={incomplete.value}
        controls={<LabToolbar lab={lab} algorithms={algorithms} modes={text.modes} />}
      >
        {TryPanel && answering && <TryPanel lab={lab} answering={answering} steps={steps} />}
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
          {text.totals(
            formatValue(solution.value),
            solution.leavesVisited,
            solution.leaves,
            algo === "alphabeta" ? solution.cuts : undefined,
          )}
        </p>
        <TreeLegend
          lang={lang}
          nodes={nodes}
          states={mode === "watch"}
          cuts={algo === "alphabeta"}
        />
        {mode === "watch" && algo === "alphabeta" && (
          <OrderPanel lab={lab} leaves={solution.leaves} reorder={later?.reorder} />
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
