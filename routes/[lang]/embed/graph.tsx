import type { ComponentProps, JSX } from "preact";
import GraphPage, { LabIsland } from "../graph.tsx";

export { handler } from "../graph.tsx";

export default function EmbeddedGraph(props: ComponentProps<typeof GraphPage>): JSX.Element {
  const { data } = props;
  return "cause" in data ? <GraphPage {...props} /> : <LabIsland {...props} data={data} />;
}
