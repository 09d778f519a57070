import type { JSX } from "preact";
import { Strip } from "../../../../figure/ui/Strip.tsx";
import type { Lang } from "../../../../i18n.ts";
import type { Frame } from "../../../../search/frame.ts";
import type { Graph, Point } from "../../../graph.ts";
import { traversalOrders } from "../../../traversal_orders.ts";
import { ORDERS_TEXT } from "../text/mod.ts";

interface Props {
  lang: Lang;
  graph: Graph;
  frame: Frame;
  places?: readonly Point[];
}

const ROOM = 40;

/** A depth-first search so far, in pre-order, in-order and post-order. */
export default function Orders({ lang, graph, frame, places }: Props): JSX.Element {
  const text = ORDERS_TEXT[lang];
  const orders = traversalOrders(frame, places);
  return (
    <div class="graph-orders stack">
      {(["pre", "in", "post"] as const).map((name) => {
        const [nodes, [label, hint]] = [orders[name], text[name]];
        return nodes && (
          <Strip
            key={name}
            {...{ lang, label, hint }}
            length={nodes.length}
            entry={(place) => ({ text: graph.nodes[nodes[place]], state: "visited" })}
            room={ROOM}
          />
        );
      })}
      {!orders.in && <p class="hint">{text.notBinary}</p>}
    </div>
  );
}
