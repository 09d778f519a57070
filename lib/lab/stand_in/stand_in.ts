import type { Lang } from "../../i18n.ts";
import { STAND_IN_TEXT } from "./text/mod.ts";

/** The attributes of a lab's `-result` element. */
export type ResultAttributes = Record<`data-${string}`, string | number | undefined>;

/** It carries its own words, so that they add nothing to the lab's script. */
export interface StandIn {
  notice: string;
  withoutScript: string;
  result?: ResultAttributes;
}

/** What the server gives a lab: the query to draw or, if that would take long, the answer alone. */
export type Opening = { query: string } | { standIn: StandIn };

/** `summary` says how the search ends. */
export function standIn(lang: Lang, summary: string, result?: ResultAttributes): Opening {
  const { opening, needsScript } = STAND_IN_TEXT[lang];
  return { standIn: { notice: opening, withoutScript: `${summary} ${needsScript}`, result } };
}
