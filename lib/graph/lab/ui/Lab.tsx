import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure } from "../../../figure/ui/Figure.tsx";
import { Legend } from "../../../figure/ui/Legend.tsx";
import { PlayerControls } from "../../../figure/ui/PlayerControls.tsx";
import type { Scene } from "../../../figure/ui/scene.ts";
import { Switch } from "../../../figure/ui/Switch.tsx";
import { usePlayer } from "../../../figure/ui/use_player.ts";
import type { Lang } from "../../../i18n.ts";
import { LabNotices } from "../../../lab/ui/LabNotices.tsx";
import { LabToolbar } from "../../../lab/ui/LabToolbar.tsx";
import type { EditKind } from "../../../lab/ui/use_edits.ts";
import { usePrediction } from "../../../lab/ui/use_prediction.ts";
import { useLazy } from "../../../page/ui/use_lazy.ts";
import { ALGORITHMS } from "../../../search/algorithms.ts";
import { frontierList } from "../../../search/frontier_list.ts";
import { narrateStep } from "../../../search/narration.ts";
import { explainPick } from "../../../search/predict.ts";
import { frameAt, replayOf } from "../../../search/replay.ts";
import { SEARCH_TEXT } from "../../../search/text/mod.ts";
import { moveNode, pinned } from "../../positions.ts";
import { type Graph, isDrawn, type Point } from "../../graph.ts";
import { checkHeuristic } from "../../heuristic.ts";
import { type Looks, looksAt } from "../../looks.ts";
import { subjectOf } from "../../search.ts";
import { GRAPH_TEXT } from "../../text/mod.ts";
import { GraphPicture } from "../../ui/GraphPicture.tsx";
import { fitsWorksheet } from "../../worksheet/limits.ts";
import type GraphEditor from "../edit/ui/Editor.tsx";
import { searchAs } from "../query.ts";
import { titleOf } from "../summary.ts";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";
import { Board } from "./Board.tsx";
import { Result } from "./Result.tsx";
import { RulesPanel } from "./RulesPanel.tsx";
import { TracePanel } from "./TracePanel.tsx";
import { useLab } from "./use_lab.ts";
import { usePlaces } from "./use_places.ts";

export interface LabProps {
  lang: Lang;
  /** The query that the server drew. */
  query: string;
  /** Where the server put the nodes, if the query does not say. */
  places?: Point[];
}

/** All but the positions, so that a drag starts no new search. */
function searchedParts({ nodes, arcs, start, goals, estimates }: Graph): unknown[] {
  return [nodes, arcs, start, goals, estimates];
}

/** If the editor is not given, it is fetched when it is first wanted. */
export function Lab(props: LabProps & { Editor?: typeof GraphEditor }): JSX.Element {
  const [lab, link] = useLab(props.lang, props.query);
  const { lang, graph, edits, view, view: { algo, order, ties, test, repeats } } = lab;
  const text = GRAPH_LAB_TEXT[lang];
  const mode = isDrawn(graph) ? view.mode : "watch";
  const replay = useMemo(() => replayOf(searchAs(graph, view)), [
    ...searchedParts(graph),
    algo,
    order,
    ties,
    test,
    repeats,
  ]);
  const check = useMemo(
    () => view.check && graph.estimates.size > 0 ? checkHeuristic(graph) : undefined,
    [...searchedParts(graph), view.check],
  );
  const title = useMemo(() => titleOf(lang, graph, algo), [graph.nodes, graph.arcs, algo]);
  const player = usePlayer(replay.taken, { step: lab.step });
  const frame = frameAt(replay, player.step);
  const subject = subjectOf(graph);
  const [note, pick] = usePrediction(
    lang,
    frame,
    player,
    text.predict,
    (node: number) => explainPick(lang, frame, node, subject),
  );

  const { request, requestImport, creating, incomplete, onFail } = lab.shell;
  const places = usePlaces(graph, props.places, onFail);
  const GraphImport = useLazy(!!request, () => import("../../read/ui/GraphImport.tsx"), onFail);
  const NewGraph = useLazy(creating.value, () => import("../new/ui/NewGraph.tsx"), onFail);
  const CheckPanel = useLazy(view.check, () => import("../check/ui/CheckPanel.tsx"), onFail);
  const Editor =
    useLazy(mode === "edit" && !props.Editor, () => import("../edit/ui/Editor.tsx"), onFail) ??
      props.Editor;

  function show(next: Graph, kind: EditKind): void {
    edits.change(next, kind);
    player.seek(isDrawn(next) ? 0 : Infinity);
  }

  const { usesEstimate } = ALGORITHMS[algo];
  const estimates = usesEstimate || !!check;
  const looksOf = (step: number): Looks => ({ ...looksAt(frameAt(replay, step)), faults: check });
  const sentenceOf = (step: number): string =>
    graph.nodes.length > 0
      ? narrateStep(lang, frameAt(replay, step), subject).sentence
      : text.empty;
  const scene = (step: number): Scene => ({
    pictures: places &&
      [{ view: <GraphPicture {...{ lang, graph, places, estimates }} looks={looksOf(step)} /> }],
    sentence: sentenceOf(step),
    lists: [frontierList(lang, frameAt(replay, step), subject.name)],
  });

  const isEditing = mode === "edit" && Editor && places;
  return (
    <>
      <LabNotices lang={lang} shell={lab.shell} />
      <Figure
        {...{ lang, title, scene, link }}
        id="graph"
        class={`graph-lab ${mode}`}
        player={isEditing ? undefined : player}
        worksheet={fitsWorksheet(graph, replay)}
        incomplete={incomplete.value}
      >
        <LabToolbar
          lab={lab}
          algorithms={SEARCH_TEXT[lang].names}
          modes={isDrawn(graph) ? text.modes : undefined}
        />
        <div class={isDrawn(graph) ? "graph-stage" : "graph-stage undrawn"}>
          {isEditing
            ? (
              <Editor
                lab={lab}
                places={places}
                looks={{ faults: check }}
                onText={(incoming) => requestImport({ incoming })}
              />
            )
            : (
              <>
                {!isDrawn(graph)
                  ? <p class="hint">{text.notDrawn}</p>
                  : !places
                  ? <div class="graph-board" aria-busy="true" />
                  : (
                    <Board
                      {...{ lang, graph, places, estimates }}
                      looks={looksOf(player.step)}
                      onPick={mode === "predict" ? pick : undefined}
                      onDrop={(node, point) =>
                        edits.change(moveNode(pinned(graph, places), node, point))}
                    />
                  )}
                {mode === "predict" && (
                  <p class="feedback" role="status" data-kind={note.kind}>{note.text}</p>
                )}
                <PlayerControls lang={lang} player={player} sentence={sentenceOf(player.step)} />
                <TracePanel {...{ lab, frame, places }} />
              </>
            )}
          <div class="graph-notes stack">
            <Result
              lab={lab}
              replay={replay}
              shown={graph.nodes.length > 0 && (frame.done || !!isEditing || !isDrawn(graph))}
            />
            {usesEstimate && graph.estimates.size === 0 && <p class="hint">{text.noEstimates}</p>}
            {!isEditing && isDrawn(graph) && (
              <Legend states={Object.entries(GRAPH_TEXT[lang].states)} />
            )}
            {graph.estimates.size > 0 && (
              <div class="graph-check stack" aria-live="polite">
                <Switch
                  label={text.check}
                  on={view.check}
                  onChange={(check) => lab.see({ check })}
                />
                {check && CheckPanel && <CheckPanel {...{ lang, graph, check }} />}
              </div>
            )}
          </div>
          <RulesPanel lab={lab} places={places} />
        </div>
      </Figure>
      {GraphImport && (
        <GraphImport
          {...{ lang, request }}
          onGraph={(next, isFirst) => show(next, isFirst ? "new" : "version")}
          current={graph}
          onClose={() => requestImport()}
        />
      )}
      {NewGraph && creating.value && (
        <NewGraph
          lang={lang}
          onGraph={(next, changes) => (show(next, "example"), lab.see(changes))}
          onClose={() => creating.value = false}
        />
      )}
    </>
  );
}
