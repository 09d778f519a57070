import type { JSX } from "preact";
import type { Lang } from "../../../../i18n.ts";
import { exactCost, type Graph } from "../../../graph.ts";
import type { HeuristicCheck } from "../../../heuristic.ts";
import { CHECK_TEXT } from "../text/mod.ts";

const MAX_LISTED = 8;

function Verdict({ text, faults }: { text: string; faults: string[] }): JSX.Element {
  return (
    <div class="feedback" data-kind={faults.length > 0 ? "wrong" : "right"}>
      {text}
      {faults.length > 0 && <ul>{faults.map((fault) => <li key={fault}>{fault}</li>)}</ul>}
    </div>
  );
}

/** Says where the heuristic is not admissible and where it is not consistent. */
export default function CheckPanel(
  { lang, graph, check }: { lang: Lang; graph: Graph; check: HeuristicCheck },
): JSX.Element {
  const { nodes, goals, estimates } = graph;
  const text = CHECK_TEXT[lang];
  const h = (node: number): string => exactCost(estimates.get(nodes[node]) ?? 0);
  const high = [...check.overestimates];
  const steep = check.inconsistent;
  return (
    <div class="stack">
      {goals.length === 0 ? <p class="hint">{text.noGoal}</p> : (
        <Verdict
          text={high.length > 0 ? text.overestimates(high.length) : text.admissible}
          faults={high.slice(0, MAX_LISTED).map(([node, cost]) =>
            text.overestimate(nodes[node], h(node), exactCost(cost))
          )}
        />
      )}
      <Verdict
        text={steep.length > 0 ? text.inconsistent(steep.length) : text.consistent}
        faults={steep.slice(0, MAX_LISTED).map(({ from, to, cost }) =>
          `${nodes[from]} → ${nodes[to]}: h(${nodes[from]}) = ${h(from)} > ${exactCost(cost)} + ${
            h(to)
          }`
        )}
      />
    </div>
  );
}
