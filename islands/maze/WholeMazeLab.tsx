import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";
import LATER from "../../lib/maze/lab/ui/later.ts";
import { LinkedLab } from "../../lib/maze/lab/ui/LinkedLab.tsx";

/** The maze lab on a link whose first frame needs more than one plain search. */
export default function WholeMazeLab(props: { lang: Lang } & Opening): JSX.Element {
  const lab = (query: string): JSX.Element => (
    <LinkedLab lang={props.lang} query={query} later={LATER} />
  );
  return <OpenLab opening={props} lab={lab} />;
}
