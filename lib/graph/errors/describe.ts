import type { Lang } from "../../i18n.ts";
import type { LinkError } from "../link.ts";
import type { Refusal } from "../read/refusal.ts";
import { GRAPH_ERROR_TEXT } from "./text/mod.ts";

export function describeLinkError(
  lang: Lang,
  { code, parameter, text }: {
    code: LinkError["code"] | "option";
    parameter: string;
    text: string;
  },
): string {
  const { link, whyNotNegative } = GRAPH_ERROR_TEXT[lang];
  return link[code](parameter, text) + (code === "negative" ? whyNotNegative : "");
}

export function describeRefusal(lang: Lang, refusal: Refusal): string {
  const text = GRAPH_ERROR_TEXT[lang];
  if (refusal.code === "link") return describeLinkError(lang, refusal.error);
  if (refusal.code === "negative") {
    const { line, from, to, cost } = refusal;
    return text.negative(line, `${from} → ${to}`, cost) + text.whyNotNegative;
  }
  return "line" in refusal ? text.onLine[refusal.code](refusal.line) : text.refusals[refusal.code];
}
