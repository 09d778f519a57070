export { parseSource, type Source } from "./parse_source.ts";
export type { Statement } from "./statements.ts";
export { tidy, withShortRules } from "./tidy.ts";
export * from "./value.ts";
