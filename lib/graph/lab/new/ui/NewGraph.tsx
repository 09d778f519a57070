import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Switch } from "../../../../figure/ui/Switch.tsx";
import type { Lang } from "../../../../i18n.ts";
import { ImportDialog } from "../../../../import/ui/ImportDialog.tsx";
import { plainNumber } from "../../../../lab/plain_number.ts";
import { EXAMPLES } from "../../../examples.ts";
import { generateGraph } from "../../../generate.ts";
import { type Graph, MAX_DRAWN_NODES } from "../../../graph.ts";
import { graphOf } from "../../../link.ts";
import { GraphPicture } from "../../../ui/GraphPicture.tsx";
import type { LabView } from "../../query.ts";
import { NEW_GRAPH_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  onGraph(graph: Graph, view: Partial<LabView>): void;
  onClose(): void;
}

/** How each example is best looked at. */
const VIEWS: Record<keyof typeof EXAMPLES, Partial<LabView>> = {
  opening: { algo: "dijkstra" },
  romania: { algo: "astar" },
  overestimate: { algo: "astar", check: true },
  inconsistent: { algo: "astar", check: true },
  plain: { algo: "bfs" },
};
const OPEN = {};
const MAX_SEED = 999_999;

/** An empty graph, an example, or one made from a seed. */
export default function NewGraph({ lang, onGraph, onClose }: Props): JSX.Element {
  const text = NEW_GRAPH_TEXT[lang];
  const recipe = useSignal(
    useMemo(
      () => ({ seed: Math.floor(Math.random() * 1000), size: 8, costs: true, directed: false }),
      [],
    ),
  );
  const set = (changes: Partial<typeof recipe.value>): void =>
    void (recipe.value = { ...recipe.value, ...changes });

  function choose(event: Event, graph: Graph, view: Partial<LabView>): void {
    event.preventDefault();
    onGraph(graph, { mode: "watch", ...view });
    (event.target as Element).closest("dialog")!.close();
  }

  // Not `type="number"`, which in some browsers turns full-width digits away.
  const number = (name: "seed" | "size", min: number, max: number): JSX.Element => (
    <label class="graph-field">
      {text[name]}
      <input
        name={name}
        inputMode="numeric"
        autocomplete="off"
        required
        defaultValue={recipe.peek()[name]}
        onInput={({ currentTarget: field }) => {
          const value = Number(plainNumber(field.value) || NaN);
          const isValid = Number.isInteger(value) && value >= min && value <= max;
          field.setCustomValidity(isValid ? "" : text.outside(min, max));
          if (isValid) set({ [name]: value });
        }}
      />
    </label>
  );
  return (
    <ImportDialog lang={lang} title={text.title} request={OPEN} onClose={onClose}>
      <div class="new-graph stack">
        <div class="graph-examples">
          <button
            type="button"
            data-example="empty"
            onClick={(event) => choose(event, graphOf(""), { mode: "edit" })}
          >
            <span aria-hidden="true">+</span>
            {text.empty}
          </button>
          {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((name) => (
            <button
              key={name}
              type="button"
              data-example={name}
              onClick={(event) => choose(event, graphOf(EXAMPLES[name]), VIEWS[name])}
            >
              <span aria-hidden="true">
                <GraphPicture lang={lang} graph={graphOf(EXAMPLES[name])} />
              </span>
              {text.examples[name]}
            </button>
          ))}
        </div>
        <p class="hint">{text.random}</p>
        <form class="row" onSubmit={(event) => choose(event, generateGraph(recipe.value), {})}>
          {number("size", 2, MAX_DRAWN_NODES)}
          {number("seed", 0, MAX_SEED)}
          <Switch label={text.costs} on={recipe.value.costs} onChange={(costs) => set({ costs })} />
          <Switch
            label={text.directed}
            on={recipe.value.directed}
            onChange={(directed) => set({ directed })}
          />
          <button type="submit" class="primary" data-action="generate">{text.generate}</button>
        </form>
      </div>
    </ImportDialog>
  );
}
