/** Python 2, of which most that a search uses can be put into Python 3 a line at a time. */

const PROSE = /("""|''')[^]*?\1|#.*/g;
const PYTHON_2 =
  /^\s*print +[^\s(=]|(?<!def )\b(xrange|raw_input)\(|^import (Queue|Tkinter)\b|^from (Tkinter|Queue import (\*|(Priority|Lifo)?Queue\b))|\.iteritems\(|^\s*(def \w+\(([\w ]+, *)*\(\w+,|raise \w+, *["'])/m;
/** The last group is a comment, which a `#` inside a string does not begin. */
const PRINT =
  /(?<=^ *|: +)print(?: *$| +(?![ (=>])|(?=["']))((?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[^#;"'\n])*)(?=[#;]|$)/gm;
const RENAMED: [RegExp, string][] = [
  [/\bxrange\(/g, "range("],
  [/\braw_input\(/g, "input("],
  [/\.iter(items|keys|values)\(/g, ".$1("],
  [/\.has_key\(/g, ".__contains__("],
  [/\bsys\.maxint\b/g, "sys.maxsize"],
  [/(?<=^ *)import Queue *$/gm, "import queue as Queue"],
  [/(?<=^ *(?:from|import) )Queue(?= +(?:import|as) )/gm, "queue"],
  [/(?<=^ *except [\w.]+) *, *(?=\w+ *:)/gm, " as "],
];

export function isPython2(source: string): boolean {
  return PYTHON_2.test(source.replace(PROSE, ""));
}

/** Every line stays where it was. What `/` and `map` give still differs. */
export function asPython3(source: string): string {
  const printed = source.replace(PRINT, (_, given) => {
    const items = given.trim();
    return `print(${items}${items.endsWith(",") ? ' end=" "' : ""})`;
  });
  return RENAMED.reduce((text, [old, now]) => text.replace(old, now), printed);
}
