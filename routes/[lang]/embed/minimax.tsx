import type { ComponentProps, JSX } from "preact";
import MinimaxPage, { LabIsland } from "../minimax.tsx";

export { handler } from "../minimax.tsx";

export default function EmbeddedMinimax(props: ComponentProps<typeof MinimaxPage>): JSX.Element {
  const { data } = props;
  return "cause" in data ? <MinimaxPage {...props} /> : <LabIsland {...props} data={data} />;
}
