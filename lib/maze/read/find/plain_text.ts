import { tidy } from "../../../source/tidy.ts";
import { exportMaze } from "../../export.ts";
import { readLink } from "../../link/mod.ts";
import { MAX_LINK, MAX_TEXT } from "../limits.ts";
import { Refused } from "../types.ts";

/** YAML's items, one a line: two dashes open a row, and a key's two numbers are a cell. */
const YAML_ROW =
  /^ {0,40}-(?: |\n {1,44})- (?![- ]*$).{1,20}(?:\n {1,44}- (?!- ).{1,20}){0,2048}$/gm;
const YAML_CELL = /:\n {0,40}- (\d{1,4})\n {0,40}- (\d{1,4})$(?!\n *-)/gm;

/** Other spellings, and what they are rewritten as. Every line stays where it was. */
const RESPELLINGS: [RegExp, (...groups: string[]) => string][] = [
  // A skin tone, a keycap, or a picture joined to the one before, is no cell of its own.
  [/\u200d\p{Extended_Pictographic}?|\p{Emoji_Modifier}|\u200c|\u20e3|\ufe0e|\ufe0f/gu, () => ""],
  // NumPy 2 prints each number in a list with its type.
  [/np\.(?:u?int|float)\d\d?\((-?[\d.]{1,9})\)/g, (_, number) => number],
  [YAML_ROW, (row) => `[${row.replace(/^ *(- |-$)+/gm, "").replace(/(?<=.)\n/g, ",\n")}]`],
  [YAML_CELL, (_, first, second) => `: [\n${first},\n${second}]`],
];

/** The text in the one spelling that the stages know. A link gives the maze that it holds. */
export function plainText(text: string): string {
  if (text.length > MAX_TEXT) throw new Refused({ code: "tooMuchText" });
  // Text that was decoded in the wrong encoding has lost its words.
  if (text.includes("\0") || text.includes("\ufffd")) throw new Refused({ code: "notText" });
  text = RESPELLINGS.reduce((text, [other, plain]) => text.replace(other, plain), tidy(text));
  if (text.trim() === "") throw new Refused({ code: "empty" });
  if (/^\s{0,9}cell\W{1,9}E\W+W\W+N\W+S\b/.test(text)) throw new Refused({ code: "cellTable" });
  const link = /^(?:https?:\/\/\S{1,300}?[?#&]grid=|(?=v\d\.\d+x))([^\s&#]*)\S*$/.exec(text.trim());
  if (!link) return text;
  if (link[1].length > MAX_LINK) throw new Refused({ code: "tooLarge", line: 1 });
  const opened = readLink(new URLSearchParams(`grid=${link[1]}`).get("grid")!);
  if (!opened.ok) throw new Refused({ code: "link", error: opened.error });
  return exportMaze(opened.maze, "contest");
}
