import { MAX_SIDE } from "../../maze.ts";
import { largest, smallest } from "../counting.ts";
import { indentOf, isBlank, rewrite } from "../rows.ts";
import { Refused, type Row } from "../types.ts";

const ACROSS = /[-─━═]/;
const HAS_POSTS = /^[+o.*] |[-+─━═┌-╋╒-╿]/;
const UPRIGHT = /[|+│┃┌-╋║-╿]/g;
const REACHES_DOWN = /[│┃║┌-┓├-┳┼-╋╒-╗╞-╦╪-╮╷╻]/;
const MARKDOWN_RULE = /^\s*\|(?: ?:?-+:? ?\|)+[-: ]*$/;
const MAX_PITCH = 8;

/** Redraws a thin-wall maze so that each room, wall and post is one character, if it is one. */
export function asBlocks(all: Row[]): Row[] | undefined {
  const filled = all.filter((row) => !isBlank(row));
  const sample = filled.slice(0, 4).map(({ text }) => text.slice(0, 400)).join("\n");
  if (filled.length < 2 || !/[|│┃║├┤]/.test(sample) || /[#█■]/.test(sample)) return;
  if (MARKDOWN_RULE.test(filled[1].text.slice(0, 400))) return;
  const indent = smallest(filled.map(({ text }) => indentOf(text)));
  const rows = rewrite(filled, (text) => text.slice(indent).trimEnd());
  const width = largest(rows.map(({ text }) => text.length));
  if (width > MAX_SIDE * MAX_PITCH / 2 || rows.length > MAX_SIDE * 2) {
    throw new Refused({ code: "tooLarge", line: rows[0].line });
  }
  const pitch = pitchOf(rows);
  if (pitch < 2 || pitch > MAX_PITCH) return;
  // A frame round a grid of characters has no posts but its corners.
  if (pitch === width - 1 && rows.length > 3 && rows.slice(1, -1).every(isWallToWall)) return;
  const top = rows[0].text;
  if (/^[_ .,SG]+$/.test(top) && top.includes("_")) return fromUnderscores(rows, pitch, width);
  if (!rows.some(({ text }) => ACROSS.test(text)) || isTable(rows)) return;
  const last = Math.floor((width - 1) / pitch) * pitch;
  return fromPosts(rows, pitch, last + 1);
}

const isWallToWall = ({ text }: Row): boolean => /^[|│┃║][^_]*$/.test(text);

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The distance from one post to the next. */
function pitchOf(rows: Row[]): number {
  const post = /^[o.*]-|^[o.*] /.test(rows[0].text) ? rows[0].text[0] : "+";
  let pitch = 0;
  for (let at = 0; at >= 0; at = rows[0].text.indexOf(post, at + 1)) pitch = gcd(at, pitch);
  // Where the posts are left blank, one stands before each stretch of wall.
  const stretches = /^ +-[- ]*$/.test(rows[0].text) ? rows[0].text.matchAll(/ -/g) : [];
  for (const { index } of stretches) pitch = gcd(index, pitch);
  for (const { text } of rows) {
    UPRIGHT.lastIndex = 0;
    while (UPRIGHT.test(text)) {
      const at = UPRIGHT.lastIndex - 1;
      if (pitch === 0 || at % pitch !== 0) pitch = gcd(at, pitch);
    }
  }
  return pitch;
}

/** A table has a value in each box and never a gap in a rule. */
function isTable(rows: Row[]): boolean {
  const isRule = ({ text }: Row): boolean => /[-=─━═]/.test(text) && !/[\w.]{2}|[01]/.test(text);
  return !isRule(rows[0]) && !/^\S[- ]/.test(rows[0].text) ||
    rows.some((row) => /[01.X]/.test(row.text) && /[|│┃║]/.test(row.text)) &&
      rows.every(({ text }) => /^[|│┃║]/.test(text) || !/ /.test(text));
}

/** What stands between two posts: a wall, a mark or nothing. */
function between(text: string, from: number, to: number): string {
  for (let at = from; at < Math.min(to, text.length); at++) {
    if (text[at] !== " ") return /[-─━═_=]/.test(text[at]) ? "#" : markIn(text.slice(at, to));
  }
  return " ";
}

function markIn(text: string): string {
  return /[^\s()[\]]/u.exec(text)?.[0] ?? " ";
}

/** Gives a function that writes a line anew, with one character for each post and each room. */
function redrawer(width: number, pitch: number) {
  return (row: Row, post: (at: number) => string, room: (at: number) => string): Row => {
    const marks: string[] = [];
    for (let at = 0; at < width; at += pitch) {
      marks.push(post(at), at + 1 < width ? room(at + 1) : "");
    }
    return { ...row, text: marks.join("") };
  };
}

function upright(symbol: string = " "): string {
  return symbol === "|" || symbol === "+" || (symbol >= "─" && symbol <= "╿") ? "#" : symbol;
}

function fromPosts(rows: Row[], pitch: number, width: number): Row[] {
  const redraw = redrawer(width, pitch);
  const rise = rows.reduce((step, { text }, at) => HAS_POSTS.test(text) ? gcd(at, step) : step, 0);
  const inRoom = (lines: Row[]) => (at: number): string =>
    lines.map(({ text }) => between(text, at, at + pitch - 1)).find((one) => one !== " ") ?? " ";
  const postLine = (row: Row): Row => redraw(row, () => "#", inRoom([row]));
  if (rise === 1 && !rows.some(({ text }) => text.includes("|"))) {
    // Every line is a line of posts, and the box characters alone say where walls run down.
    const below = (row: Row): Row =>
      redraw(row, (at) => REACHES_DOWN.test(row.text[at] ?? "") ? "#" : " ", () => " ");
    return rows.flatMap((row) => [postLine(row), below(row)]).slice(0, -1);
  }
  // A room can be several lines tall. In box characters a line of posts can pass for one of rooms.
  const height = rise === 0 || (rise % 2 === 0 && rows[0].text[0] >= "─") ? 2 : rise;
  return rows.flatMap((row, index) => {
    if (height > 1 && index % height !== 1) return index % height ? [] : [postLine(row)];
    const lines = rows.slice(index, index + Math.max(1, height - 1));
    return [redraw(row, (at) => upright(row.text[at]), inRoom(lines))];
  });
}

/** Here one line holds both a row of rooms and, as underscores, the walls beneath them. */
function fromUnderscores(rows: Row[], pitch: number, width: number): Row[] {
  const redraw = redrawer(width, pitch);
  return rows.flatMap((row, index) => {
    const room = (at: number): string => row.text.slice(at, at + pitch - 1);
    const mark = (at: number): string => markIn(room(at).replaceAll("_", ""));
    const floors = redraw(row, () => "#", (at) => {
      // A mark hides the underscore it stands on, but the outer wall is surely there.
      if (room(at).includes("_") || (index === rows.length - 1 && mark(at) !== " ")) return "#";
      return index === 0 ? mark(at) : " ";
    });
    if (index === 0) return [floors];
    return [redraw(row, (at) => upright(row.text[at]).replace(/[_.,]/, " "), mark), floors];
  });
}
