import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { currentUrl } from "../../../page/ui/address.ts";
import type { Opening } from "../stand_in.ts";

/** A lab on the query that the server drew or, after its stand-in, on that of the address. */
export function OpenLab(
  { opening, lab }: { opening: Opening; lab(query: string): JSX.Element },
): JSX.Element {
  const [asked, setAsked] = useState<string>();
  useLayoutEffect(() => void ("standIn" in opening && setAsked(currentUrl().search)), []);
  if ("query" in opening) return lab(opening.query);
  if (asked !== undefined) return lab(asked);
  const { notice, withoutScript, result } = opening.standIn;
  return (
    <figure class="figure lab-stand-in">
      <p role="status">{notice}</p>
      <noscript>{withoutScript}</noscript>
      <p hidden {...result} />
    </figure>
  );
}
