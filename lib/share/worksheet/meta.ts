import type { PageMeta } from "../../http/route.ts";
import type { Lang } from "../../i18n.ts";
import { WORKSHEET_TEXT } from "./text/mod.ts";

export function worksheetMeta(lang: Lang, isKey: boolean, title: string): PageMeta {
  const { key, worksheet, about } = WORKSHEET_TEXT[lang];
  return { title: `${title} – ${isKey ? key : worksheet}`, description: about };
}
