import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { FrontierView } from "../../search/ui/FrontierView.tsx";
import { subjectOf } from "../subject.ts";
import type { Frame } from "../replay.ts";

interface Props {
  lang: Lang;
  frame: Frame;
  room?: number;
  rows?: number;
}

/** The queue, the stack or the priority queue of a maze search. */
export function MazeFrontier(props: Props): JSX.Element {
  return <FrontierView {...props} name={subjectOf(props.frame.replay).name} />;
}
