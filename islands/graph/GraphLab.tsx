import type { JSX } from "preact";
import { Lab, type LabProps } from "../../lib/graph/lab/ui/Lab.tsx";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";

/** The graph lab, opened on a link's query. From then on the page's address follows it. */
export default function GraphLab(props: Omit<LabProps, "query"> & Opening): JSX.Element {
  return <OpenLab opening={props} lab={(query) => <Lab {...props} query={query} />} />;
}
