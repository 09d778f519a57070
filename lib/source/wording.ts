/**
 * The words that a reader may pass over. Any other word beside a maze, a graph or a tree might
 * state a rule, so it is asked about. Each list is a regular expression's alternatives, and a word
 * belongs in one only if no rule can be made of it and the others.
 */

/** What a piece of work is called. A number after one is a label. */
export const TITLES: string =
  "example|sample|input|output|case|maze|map|graph|tree|level|step|number|test|puzzle|problem|" +
  "exercise|homework|assignment|task|lab|week|chapter|figure|version|question|answer|row|" +
  "例題?|問題?|課題|宿題|演習|迷路|図";

/** A date, and a name for the document or its author. */
export const CREDITS: string = String.raw`\d{4}[-/]\d\d?[-/]\d\d?(?:[ T][\d:]{5,8}Z?)?|` +
  String.raw`^\W*(?:name|title|author|date|exported|作成[者日]|名前|氏名)\W?:[^,;.]{0,40}[,;]*$|` +
  String.raw`^\W*(?:[\p{L}-]+ ){1,2}(?:report|export)\W*$`;

/** What joins a name to its meaning. */
export const GLUE: string =
  "is|are|an?|the|as|by|for|mean|represent|denote|indicate|mark|stand|with|you|value|" +
  "cell|tile|square|char|point|position|const|int|final|static|マス|地点|位置|" +
  "こ[のれ]|ください|です|ます|する|ある|から|まで|[はがをのとにでへもてしいすよめ]";

/** Titles, greetings, and the request to solve the problem as it stands. */
export const FILLER: string =
  `(?:${TITLES}|grid|matrix|labyrinth|board|array|list|table|sheet|data|file|text|txt|` +
  "title|export|report|note|legend|symbol|meaning|name|size|dimension|width|height|type|read|run|" +
  "simple|small|tiny|medium|large|big|easy|hard|basic|please|thank|hello|here|this|that|these|" +
  "there|what|how|where|why|which|does|can|could|should|and|from|our|your|its|use|usage|given|" +
  "follow|find|found|solve|solver|reach|get|define|create|route|solution|result|length|" +
  "bfs|dfs|search|algorithm|queue|stack|neighbou?r|current|function|program|driver|main|print|" +
  "python|java|json|csv|pre|code|enum|bmatrix|octile|to|in|on|of|at|it|my|me|we|be|do|hi|[sg][xy]|" +
  "使用|[入出]力|練習|凡例|定義|表|解|求|最短|経路|行|列|進|次|以?下|サンプル|マップ)\\d*";

/** Matches one word of an alternation, in any of its English forms, and never part of a longer one. */
export function wholeWord(words: string): string {
  return `(${words})(?:(?<![a-z\\d])|(?:'?s|ing|e?d)?(?!\\w))`;
}

/**
 * Gives a test of whether a line says nothing that could change an answer. `topic` adds the
 * harmless words of one subject.
 *
 * @example
 * ```ts
 * const isIdle = idleTest("prune");
 * isIdle("Exercise 3: please prune this tree."); // true
 * isIdle("Lower is better."); // false
 * ```
 */
export function idleTest(topic: string): (line: string) => boolean {
  const words = `${CREDITS}|${topic}|(?:${TITLES})[ :#]{0,2}\\d+|^\\W*\\d+[.)] |${FILLER}|${GLUE}`;
  const idle = new RegExp(`(?<![a-z])${wholeWord(words)}`, "giu");
  return (line) => line.length < 400 && !/[\p{L}\p{N}]/u.test(line.replace(idle, ""));
}
