import type { ComponentProps, JSX } from "preact";
import GraphLab from "../../../islands/graph/GraphLab.tsx";
import GraphPage from "../graph.tsx";

export { handler } from "../graph.tsx";

export default function EmbeddedGraph(props: ComponentProps<typeof GraphPage>): JSX.Element {
  const { data, state: { lang } } = props;
  return "cause" in data ? <GraphPage {...props} /> : <GraphLab lang={lang} {...data} />;
}
