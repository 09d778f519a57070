import type { ComponentProps, JSX } from "preact";
import MazePage, { LabIsland } from "../maze.tsx";

export { handler } from "../maze.tsx";

export default function EmbeddedMaze(props: ComponentProps<typeof MazePage>): JSX.Element {
  const { data, state: { lang } } = props;
  return "cause" in data ? <MazePage {...props} /> : <LabIsland lang={lang} {...data} />;
}
