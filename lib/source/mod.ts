export { parseSource, type Source } from "./parse_source.ts";
export type { Statement } from "./statements.ts";
export { doctestsIn, tidy, withShortRules } from "./tidy.ts";
export * from "./value.ts";
