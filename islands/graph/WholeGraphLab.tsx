import type { JSX } from "preact";
import Editor from "../../lib/graph/lab/edit/ui/Editor.tsx";
import { Lab, type LabProps } from "../../lib/graph/lab/ui/Lab.tsx";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";

/** The graph lab on a link that opens Edit, whose first frame needs the editor. */
export default function WholeGraphLab(props: Omit<LabProps, "query"> & Opening): JSX.Element {
  return <OpenLab opening={props} lab={(query) => <Lab {...props} {...{ query, Editor }} />} />;
}
