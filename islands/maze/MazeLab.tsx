import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";
import { LinkedLab } from "../../lib/maze/lab/ui/LinkedLab.tsx";

/** The maze lab, opened on a link's query. From then on the page's address follows it. */
export default function MazeLab(props: { lang: Lang } & Opening): JSX.Element {
  return <OpenLab opening={props} lab={(query) => <LinkedLab lang={props.lang} query={query} />} />;
}
