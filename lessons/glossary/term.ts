import type { Translated } from "../../lib/i18n.ts";

/** `reading` is what the term sorts by, where its spelling does not say how it sounds. */
export type Term = Translated<[name: string, definition: string, reading?: string]>;

/** By the slug of the lesson that teaches it, then by its anchor. Links rely on the anchors. */
export type TermsByLesson = Record<string, Record<string, Term>>;
