import type { ComponentProps, JSX } from "preact";
import MazeLab from "../../../islands/maze/MazeLab.tsx";
import MazePage from "../maze.tsx";

export { handler } from "../maze.tsx";

export default function EmbeddedMaze(props: ComponentProps<typeof MazePage>): JSX.Element {
  const { data, state: { lang } } = props;
  return "cause" in data ? <MazePage {...props} /> : <MazeLab lang={lang} {...data} />;
}
