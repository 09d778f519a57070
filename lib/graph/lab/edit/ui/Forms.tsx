import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Segmented } from "../../../../figure/ui/Segmented.tsx";
import { Switch } from "../../../../figure/ui/Switch.tsx";
import type { Lang } from "../../../../i18n.ts";
import { plainNumber } from "../../../../lab/plain_number.ts";
import { renameNode, replaceEdge, setEstimate } from "../../../edit.ts";
import { GRAPH_ERROR_TEXT } from "../../../errors/text/mod.ts";
import { type Arc, type Edge, exactCost, type Graph, MAX_COST, MAX_NAME } from "../../../graph.ts";
import { GRAPH_EDIT_TEXT } from "../text/mod.ts";

/** A node, or an edge by its ends. */
export type Selection = number | Pick<Arc, "from" | "to"> | undefined;

interface FormProps {
  lang: Lang;
  graph: Graph;
  /** Changes in a row with the same gesture are undone together. */
  change(graph: Graph, selection: Selection, gesture?: string): void;
  onRemove(): void;
}

interface FieldProps {
  label: string;
  name: string;
  value: string;
  isNumber?: boolean;
  /** Takes the text as it is typed, or says what is wrong with it. */
  onText(text: string): string | void;
}

/** What is typed stays in the field until the focus leaves, even if it cannot be taken. */
function Field({ label, name, value, isNumber, onText }: FieldProps): JSX.Element {
  const typed = useSignal<{ text: string; fault: string | void } | undefined>(undefined);
  const fault = typed.value?.fault;
  return (
    <>
      <label class="graph-field">
        {label}
        <input
          name={name}
          value={typed.value?.text ?? value}
          inputMode={isNumber ? "decimal" : undefined}
          maxLength={MAX_NAME}
          autocomplete="off"
          aria-invalid={!!fault}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget: { value: text } }) =>
            typed.value = { text, fault: onText(text.normalize("NFKC").trim()) }}
          onBlur={() => typed.value = undefined}
        />
      </label>
      {fault && <p class="feedback" data-kind="wrong" role="alert">{fault}</p>}
    </>
  );
}

function numberIn(typed: string): number {
  const text = plainNumber(typed);
  return /^-?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

export function NodeForm(
  props: FormProps & { node: number; onConnect(to: number): void },
): JSX.Element {
  const { lang, graph, node, change } = props;
  const { nodes, goals } = graph;
  const text = GRAPH_EDIT_TEXT[lang];
  const estimate = graph.estimates.get(nodes[node]);
  const others = useMemo(
    () => nodes.map((name, at) => at !== node && <option key={at} value={at}>{name}</option>),
    [nodes, node],
  );
  function rename(name: string): string | void {
    if (name === "" || nodes.some((other, at) => other === name && at !== node)) {
      return text.badName;
    }
    change(renameNode(graph, node, name), node, `name ${node}`);
  }
  function setH(typed: string): string | void {
    const h = typed === "" ? undefined : /^(inf|∞)$/i.test(typed) ? Infinity : numberIn(typed);
    if (h !== undefined && !(h >= 0)) return text.badNumber;
    change(setEstimate(graph, node, h), node, `h ${node}`);
  }
  return (
    <div class="graph-form" role="group" aria-label={nodes[node]}>
      <Field label={text.name} name="name" value={nodes[node]} onText={rename} />
      <Field
        label={text.estimate}
        name="h"
        isNumber
        value={estimate === undefined ? "" : exactCost(estimate)}
        onText={setH}
      />
      <label class="graph-field">
        {text.connect}
        <select
          name="connect"
          value=""
          onChange={({ currentTarget }) => props.onConnect(Number(currentTarget.value))}
        >
          <option value="" disabled>…</option>
          {others}
        </select>
      </label>
      <div class="row">
        <Switch
          label={text.start}
          on={graph.start === node}
          onChange={() => change({ ...graph, start: node }, node)}
        />
        <Switch
          label={text.goal}
          on={goals.includes(node)}
          onChange={(on) =>
            change({
              ...graph,
              goals: on ? [...goals, node] : goals.filter((goal) => goal !== node),
            }, node)}
        />
        <button type="button" class="tool" data-action="remove" onClick={props.onRemove}>
          {text.remove}
        </button>
      </div>
    </div>
  );
}

export function EdgeForm(
  { lang, graph, edge, change, onRemove }: FormProps & { edge: Edge },
): JSX.Element {
  const text = GRAPH_EDIT_TEXT[lang];
  const [a, b] = [Math.min(edge.from, edge.to), Math.max(edge.from, edge.to)];
  const [first, second] = [graph.nodes[a], graph.nodes[b]];
  const ways = { both: edge, forth: { from: a, to: b }, back: { from: b, to: a } };
  function setCost(typed: string): string | void {
    const cost = numberIn(typed);
    if (cost < 0) return GRAPH_ERROR_TEXT[lang].whyNotNegative;
    if (!(cost <= MAX_COST)) return text.badNumber;
    change(replaceEdge(graph, edge, { ...edge, cost: Math.abs(cost) }), edge, `cost ${a} ${b}`);
  }
  function turn(way: keyof typeof ways): void {
    const next = { ...edge, ...ways[way], twoWay: way === "both" };
    change(replaceEdge(graph, edge, next), next);
  }
  return (
    <div class="graph-form" role="group" aria-label={`${first}–${second}`}>
      <Field label={text.cost} name="cost" isNumber value={exactCost(edge.cost)} onText={setCost} />
      <div class="row">
        {a !== b && (
          <Segmented
            label={text.direction}
            options={[["both", `${first} ↔ ${second}`], ["forth", `${first} → ${second}`], [
              "back",
              `${second} → ${first}`,
            ]] as const}
            value={edge.twoWay ? "both" : edge.from === a ? "forth" : "back"}
            onChange={turn}
          />
        )}
        <button type="button" class="tool" data-action="remove" onClick={onRemove}>
          {text.remove}
        </button>
      </div>
    </div>
  );
}
