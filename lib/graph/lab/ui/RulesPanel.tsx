import { pure } from "../../../figure/ui/pure.ts";
import { pinned } from "../../positions.ts";
import type { Graph, Point } from "../../graph.ts";
import { EndField } from "../../ui/EndField.tsx";
import { RULES, rulesOf } from "../rules.ts";
import { GRAPH_LAB_TEXT } from "../text/mod.ts";
import type { Lab } from "./use_lab.ts";

/** The ends of the search, and the points on which courses differ. */
export const RulesPanel = pure(({ lab, places }: { lab: Lab; places?: readonly Point[] }) => {
  const { lang, graph, graph: { nodes, start, goals }, view, see, edits } = lab;
  const onEdit = (changes: Partial<Graph>): void =>
    edits.change({ ...places ? pinned(graph, places) : graph, ...changes });
  const text = GRAPH_LAB_TEXT[lang].rules;
  return (
    <section class="lab-options graph-rules" aria-labelledby="rules-title">
      <h2 id="rules-title">{text.title}</h2>
      <div class="graph-fields">
        <EndField
          {...{ lang, nodes }}
          end="start"
          label={text.start}
          value={nodes.slice(start, start + 1)}
          onChange={([name]) => onEdit({ start: nodes.indexOf(name) })}
        />
        <EndField
          {...{ lang, nodes }}
          end="goal"
          label={text.goal}
          value={goals.map((goal) => nodes[goal])}
          onChange={(names) => onEdit({ goals: names.map((name) => nodes.indexOf(name)) })}
        />
        {rulesOf(view.algo).map((rule) => (
          <label key={rule} class={`graph-field ${rule}`}>
            {text[rule]}
            <select
              name={rule}
              value={view[rule]}
              onChange={({ currentTarget }) => see({ [rule]: currentTarget.value })}
            >
              {RULES[rule].map((option) => (
                <option key={option} value={option}>{text.options[option]}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </section>
  );
});
