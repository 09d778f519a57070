import type { PageMeta } from "../../../http/route.ts";
import type { Lang } from "../../../i18n.ts";
import { formatCost } from "../../../search/format.ts";
import { SEARCH_TEXT } from "../../../search/text/mod.ts";
import { isWeighted, type SearchRecord } from "../../record.ts";
import type { Setup } from "../setup.ts";
import { labTitle } from "../title.ts";
import { LAB_PAGE_TEXT } from "./text/mod.ts";

/** A sentence on how each search ends. */
export function describeOutcomes(lang: Lang, records: SearchRecord[]): string {
  return records.map((record) => {
    const { algorithm, taken, steps, cost } = record;
    const price = isWeighted(record) && cost !== null ? formatCost(lang, cost) : undefined;
    return LAB_PAGE_TEXT[lang].meta.outcome(
      SEARCH_TEXT[lang].fullNames[algorithm],
      taken,
      steps,
      price,
    );
  }).join("");
}

/** The title and description of the lab with these searches in it, or of the lab as such. */
export function labMeta(lang: Lang, setup?: Setup, records?: SearchRecord[]): PageMeta {
  const text = LAB_PAGE_TEXT[lang].meta;
  if (!setup || !records) return text.lab;
  const description = describeOutcomes(lang, records) + text.invite;
  return { title: labTitle(lang, setup, records[0].maze), description };
}
