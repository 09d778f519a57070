/** What the text round a tree says of who moves first. */
import type { Line } from "../../source/lines.ts";
import { labelOf, type Value } from "../../source/mod.ts";
import { idleTest } from "../../source/wording.ts";
import { turnOf } from "../draft.ts";
import type { Turn } from "../search.ts";
import { isNamedSearch, type SearchCall } from "./calls.ts";
import type { Objects } from "./objects.ts";

/** `turn` is absent where the text speaks of the first player in a way that cannot be read. */
export interface TurnClue {
  turn?: Turn;
  line: number;
}

const PLAYER = String.raw`(?<![\w.])["']?(max|min)(?:imi[sz](?:er|ing))?(?![\w(])["']?`;
const ROOT = String.raw`(?:\broot|根|ルート|先手)`;
/** "The first MIN node" says nothing of the root, so these need a word or a sign after them. */
const OPENER = String
  .raw`(?:\b(?:top|first|start(?:s|ing)?)(?= ?(?:[_:=]|node|player|level|move|turn|with|is))|最初(?=は))`;
const LINK = String
  .raw`(?:[\s_:=(-]|node|player|level|move|turn|type|with|is|a|the|ノード|は|が){0,12}`;
const LEADS = String
  .raw`(?:(?:moves|plays|goes|at)${LINK})?(?:root\b|first(?!\s\w)|starts?\b|to (?:move|play)|から|の手番|先手)`;
const STATED = new RegExp(
  `(?:${ROOT}|${OPENER})${LINK}${PLAYER}|${PLAYER}${LINK}${LEADS}|^\\W*${PLAYER}\\W*$`,
  "i",
);
/** A longer line is data, with at most a statement at its start or its end. */
const ENDS = 100;

/** A statement such as "root MAX", "MIN moves first" or "根は MIN" in a line, and whom it names. */
export function statementIn(line: string): { text: string; turn: Turn } | undefined {
  const found = STATED.exec(line.slice(0, ENDS)) ?? STATED.exec(line.slice(-ENDS));
  return found ? { text: found[0], turn: turnOf(found.slice(1).find(Boolean)!)! } : undefined;
}

/** In code, a comment that is only "MIN" heads a branch of the search or a level of the tree. */
export function statedTurns(text: string, isCode: boolean): TurnClue[] {
  return text.split("\n").flatMap((written, index): TurnClue[] => {
    const [turn, line] = [statementIn(written)?.turn, index + 1];
    if (!turn) {
      return !isCode && /\broot\b[^[({]{0,40}\b(max|min)\b/i.test(written) ? [{ line }] : [];
    }
    return isCode && /^\s*(#|\/\/|\s)\W*\w+\W*$/.test(written) ? [] : [{ turn, line }];
  });
}

const isIdle = idleTest(
  String
    .raw`^\W*(?:source:.{0,30}|sep=.)$|\d+ ?(?:points?|marks?|点)|[-+]?\d[\d.]*|(?:game|search) tree|ゲーム木|枝刈り|探索|木|葉|深さ|` +
    "minimax|alpha|beta|αβ|prune|pruning|node|leaf|leaves|root|child|children|parent|terminal|" +
    "score|utility|inf|depth|branching|factor|chance|probability|expectimax|apply|explicit|label|" +
    "left to right",
);

/**
 * Sentences and comments with a word that is neither harmless nor the name of a node. Any of them
 * may say, in its own way, who moves first or what counts as better.
 */
export function unreadWords(lines: Line[], names: (string | undefined)[] = []): TurnClue[] {
  const known = new Set(names.flatMap((name) => name?.split(" ") ?? []));
  const isAllIndented = lines.every(({ text }) => /^\s/.test(text));
  const unread = lines.find(({ text }) => {
    // What is indented belongs to a node, or to a function.
    if (/^\s/.test(text) && !isAllIndented) return false;
    const comment = /(?:^|\s)(?:#|\/\/)(.*)/.exec(text)?.[1];
    const prose = comment ?? (/[=;{}[\]"]|\w\(|^(import|from|using) /.test(text) ? "" : text);
    const rest = prose.replace(statementIn(prose)?.text ?? "", "").replace(/\de[-+]?\d/gi, "")
      .replace(
        /[\p{L}\w]+/gu,
        (word) => known.has(word) || turnOf(word) || /^[a-z]\d*$/i.test(word) ? "" : word,
      );
    return /\p{L}/u.test(rest) && !isIdle(rest);
  });
  return unread ? [{ line: unread.line }] : [];
}

/** Settings such as `maximizing = False`, outside any function. */
export function flaggedTurns({ held }: Objects): TurnClue[] {
  return held.flatMap(({ name = "", value, within, conditional, line }) => {
    const meant = /^\w*?(max|min)(imi[sz]\w*|_?(player|turn|first|root|starts?))?$/i.exec(name)
      ?.[1];
    if (!meant || value.kind !== "boolean" || within || conditional) return [];
    return { turn: value.value === (turnOf(meant) === "max") ? "max" : "min", line };
  });
}

/** The names and defaults in a function's definition, if the text has it. */
function parametersOf(text: string, name: string): { name: string; usual?: string }[] | undefined {
  const escaped = name.replaceAll("$", "\\$");
  const head = new RegExp(
    String
      .raw`\b(?!return|else|new|await)\w+[ \t*&>]+${escaped}\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:[:{]|->|throws)`,
  );
  return head.exec(text)?.[1].replace(/\[[^\]]*\]|<[^>]*>/g, "").split(",").map((written) => {
    const [declared, usual] = written.split("=").map((part) => part.trim());
    return { name: /[\w$]*$/.exec(declared.replace(/\s*:(?!:).*/s, ""))![0], usual };
  }).filter(({ name }) => name !== "self");
}

/** Whose turn a true flag means: by its name, or else by what the branch that tests it does. */
function turnOfFlag(text: string, flag: string): Turn | undefined {
  const named = /max|min/i.exec(flag.replace(/min_?i?_?max|terminal/i, ""))?.[0];
  if (named) return turnOf(named);
  if (!/turn|player|^ai$|^is_?ai|^flag$|^m$/i.test(flag)) return;
  const branch = new RegExp(String.raw`if\W+${flag}\W*(?:true\W*)?\n[^]{0,400}?\b(max|min)\(`, "i");
  return turnOf(branch.exec(text)?.[1] ?? "");
}

/** Who moves first in a call such as `minimax(0, 0, False, values)`. */
export function calledTurns(text: string, call: SearchCall): TurnClue[] {
  const { name, args, named, line } = call;
  const byName = /^(max|min)_?(val|play)/i.exec(name)?.[1];
  if (byName) return [{ turn: turnOf(byName), line }];
  const parameters = parametersOf(text, name);
  const given: [flag: string | undefined, value: Value][] = [
    ...args.map((arg, at): [string | undefined, Value] => [parameters?.[at]?.name, arg]),
    ...named,
  ];
  for (const { name, usual = "" } of parameters?.slice(args.length) ?? []) {
    if (named.has(name) || !/^(true|false)$/i.test(usual)) continue;
    given.push([name, { kind: "boolean", value: /^t/i.test(usual), line }]);
  }
  // The one flag of a search says whether MAX moves, even if its name is not known.
  const isSole = isNamedSearch(call) &&
    given.filter(([, { kind }]) => kind === "boolean").length === 1;
  return given.flatMap(([flag, value]): TurnClue[] => {
    // A bare `MIN` or `MAX` is as often the first alpha or beta.
    const isTurn = value.kind === "string" || /turn|player|type/i.test(flag ?? "");
    const word = isTurn && turnOf(labelOf(value) ?? "");
    if (word) return [{ turn: word, line }];
    // Negamax gives MIN the colour −1.
    if (
      value.kind === "number" && value.value === -1 && /colou?r|sign|player|turn/i.test(flag ?? "")
    ) {
      return [{ line }];
    }
    const isBit = value.kind === "number" && /^(is_?)?max(imi|_?turn|$)/i.test(flag ?? "");
    if (value.kind !== "boolean" && !isBit) return [];
    const isOn = Number(value.value) > 0;
    const meant = flag === undefined ? isSole && "max" : turnOfFlag(text, flag);
    if (meant) return [{ turn: isOn === (meant === "max") ? "max" : "min", line }];
    return !isOn && (flag === undefined || /turn|player/i.test(flag)) ? [{ line }] : [];
  });
}
