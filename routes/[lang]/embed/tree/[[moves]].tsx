import type { ComponentProps, JSX } from "preact";
import TreePage, { ExplorerIsland } from "../../tree/[[moves]].tsx";

export { handler } from "../../tree/[[moves]].tsx";

export default function EmbeddedTree(props: ComponentProps<typeof TreePage>): JSX.Element {
  const { data, state: { lang } } = props;
  return "cause" in data
    ? <TreePage {...props} />
    : <ExplorerIsland lang={lang} view={data.view} embedded />;
}
