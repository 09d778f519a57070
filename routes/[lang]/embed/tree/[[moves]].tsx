import type { ComponentProps, JSX } from "preact";
import TreeExplorer from "../../../../islands/game/TreeExplorer.tsx";
import { firstFrameOf } from "../../../../lib/game/explorer/first_frame.ts";
import TreePage from "../../tree/[[moves]].tsx";

export { handler } from "../../tree/[[moves]].tsx";

export default function EmbeddedTree(props: ComponentProps<typeof TreePage>): JSX.Element {
  const { data, state: { lang } } = props;
  return "cause" in data
    ? <TreePage {...props} />
    : <TreeExplorer lang={lang} view={firstFrameOf(data.view)} embedded />;
}
