import type { Role } from "./types.ts";

/** Symbols that mean one thing wherever they appear. */
const SURE: Record<Role, string> = {
  wall: "#█■▓▇◼◾⬛🧱壁♯",
  floor: ".□◻◽⬜・･·道路",
  start: "SsⓈ始",
  goal: "GgⒼ終🏁",
};

/** Symbols that take a role only when no surer symbol has it. */
const LIKELY: Record<Role, string> = {
  wall: "1XxWw*+@%T|▒●×◆🌲🌳🟫",
  floor: "0Oo_-░○◯〇◇空口",
  start: "AaP@入ス🐭🐁🚶🏃🤖",
  goal: "EeBbFTtDZ$出ゴ🧀🎯🏆🚪",
};

/** Words for each role, as cells and in legends. */
export const ROLE_WORDS: Record<Role, string> = {
  wall: "wall|obstacle|blocked|block|occupied|barrier|impassable|closed|solid|" +
    "(?:cannot|can't|can not) (?:move|pass|walk|go)|not (?:walkable|passable|open)|進めない|壁|かべ|カベ|障害物|通れない|通行不可能?",
  floor:
    "floor|unblocked|pathway|path|open|free|empty|passage|passable|walkable|road|corridor|space|clear|" +
    "can (?:move|pass|walk|go)|not blocked|no wall|進める|通路|道|床|空き|空白|通れる|通行可能?",
  start: "start|source|entrance|entry|スタート|開始|入り?口|始点",
  goal: "goal|end|exit|finish|target|destination|ゴール|出口|終点|目的地",
};

function roleIn(table: Record<Role, string>, test: (entry: string) => boolean): Role | undefined {
  return (Object.keys(table) as Role[]).find((role) => test(table[role]));
}

let wordPatterns: [Role, RegExp][] | undefined;

function roleOfWord(word: string): Role | undefined {
  wordPatterns ??= Object.entries(ROLE_WORDS).map(([role, words]) => [
    role as Role,
    new RegExp(`^(?:\\w+[.:]+)?(?:${words})$`, "i"),
  ]);
  return wordPatterns.find(([, pattern]) => pattern.test(word))?.[0];
}

function isOneCharacter(symbol: string): boolean {
  return symbol.length === (symbol.codePointAt(0)! > 0xffff ? 2 : 1);
}

export function sureRole(symbol: string): Role | undefined {
  if (!isOneCharacter(symbol)) return symbol.length < 40 ? roleOfWord(symbol) : undefined;
  return /[─-╿]/.test(symbol) ? "wall" : roleIn(SURE, (all) => all.includes(symbol));
}

export function isLikely(symbol: string, role: Role): boolean {
  if (isOneCharacter(symbol)) return LIKELY[role].includes(symbol);
  return symbol.toLowerCase() === (role === "wall" ? "true" : role === "floor" ? "false" : null);
}

export function couldBe(symbol: string, role: Role): boolean {
  return sureRole(symbol) === role || isLikely(symbol, role);
}

export function isKnown(symbol: string): boolean {
  return sureRole(symbol) !== undefined || /^(true|false)$/i.test(symbol) ||
    (isOneCharacter(symbol) && roleIn(LIKELY, (all) => all.includes(symbol)) !== undefined);
}

/** One spelling per symbol: `'#'` is `#`, `1.0` is `1`, and a space is an empty cell. */
export function canonical(token: string): string {
  const bare = (/^b?(["'])(.*)\1$/.exec(token)?.[2] ?? token).trim();
  const number = /^([-+]?\d+)(?:[.,]0*(?:e\+?0+)?f?|e\+0+|[fLu]|_?[ui]\d+)$/i.exec(bare);
  return number ? `${+number[1]}` : bare;
}

/** Whether a piece of a row is one cell, and not several cells run together. */
export function isToken(piece: string): boolean {
  if (/^["'](?= |.* ["']$).{2,}["']$/.test(piece)) return false;
  const symbol = canonical(piece);
  return symbol === "" || isOneCharacter(symbol) || isKnown(symbol) ||
    /^(-\d+|none|null|nan)$/i.test(symbol);
}
