import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { currentUrl } from "../../../page/ui/address.ts";
import type { Opening, StandIn } from "../stand_in.ts";

interface Props {
  opening: Opening;
  lab(query: string): JSX.Element;
  /** For the stand-in, where the page is laid out differently around this lab. */
  class?: string;
}

/** A lab on the query that the server drew or, after its stand-in, on that of the address. */
export function OpenLab({ opening, lab, class: kind = "" }: Props): JSX.Element {
  const query = useSignal("query" in opening ? opening.query : undefined);
  useLayoutEffect(() => void (query.value ??= currentUrl().search), []);
  if (query.value !== undefined) return lab(query.value);
  const { notice, withoutScript, result } = (opening as { standIn: StandIn }).standIn;
  return (
    <figure class={`figure lab-stand-in ${kind}`.trim()}>
      <p role="status">{notice}</p>
      <noscript>{withoutScript}</noscript>
      <p hidden {...result} />
    </figure>
  );
}
