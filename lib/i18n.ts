export const LANGS = ["en", "ja"] as const;
export type Lang = typeof LANGS[number];

/** One value per language, so that a missing translation fails the type check. */
export type Translated<T = string> = Record<Lang, T>;

export const LANG_NAMES: Translated = { en: "English", ja: "日本語" };

export function isLang(text: string | undefined): text is Lang {
  return LANGS.includes(text as Lang);
}

/**
 * Holds every language's messages to the shape of the English ones.
 *
 * @example
 * ```ts
 * const TEXT = messages({ en: { play: "Play" }, ja: { play: "再生" } });
 * TEXT.ja.play; // "再生"
 * ```
 */
// @__NO_SIDE_EFFECTS__
export function messages<T>(all: { en: T } & Translated<NoInfer<T>>): Translated<T> {
  return all;
}

/** Builds an `Intl` formatter once per language, because building one costs more than using it. */
function perLang<T>(create: (lang: Lang) => T): (lang: Lang) => T {
  const built: Partial<Translated<T>> = {};
  return (lang) => built[lang] ??= create(lang);
}

const numberFormat = perLang((lang) => new Intl.NumberFormat(lang));
const listFormat = perLang((lang) => new Intl.ListFormat(lang === "en" ? "en-GB" : lang));
const pluralRules = perLang((lang) => new Intl.PluralRules(lang));

export function formatNumber(lang: Lang, value: number): string {
  return numberFormat(lang).format(value);
}

export function formatList(lang: Lang, items: string[]): string {
  return listFormat(lang).format(items);
}

/** An English count with its noun: `counted(2, "move")` is "2 moves". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber("en", count)} ${pluralRules("en").select(count) === "one" ? one : many}`;
}
