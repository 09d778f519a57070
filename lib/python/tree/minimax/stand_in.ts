/** How a stand-in for rules from another file might answer, where their names leave that open. */
import { CELLS } from "../../../game/rules.ts";
import type { Program } from "../../judge/program.ts";
import type { Scalar } from "../../literal.ts";
import type { BoardStyle } from "../board.ts";
import { inputsOf, type Member, type Rules, type Variable } from "../inputs.ts";

/** What a rule says of a game that the first player has won, that the second has, that is drawn, and that goes on. */
type Outcomes = Scalar[];

/** For whom a score, a win or a loss is, where no player is named. */
const VIEWS = ["first", "mover", "second", "lastMover"];
const MOST_STAND_INS = 8;
const GAME = /^_?(game|env|node|problem|model|ttt|tic\w*)(_?state)?$/i;
const DRAW = /(["'])(tie|draw)\1/i;
const OTHER_GAME =
  /connect.?(4|four)|chess|checkers|draughts|othello|reversi|gomoku|\bnim\b|pacman|mancala|stones|sticks|piles/i;

export function isOtherGame({ source }: Program): boolean {
  return OTHER_GAME.test(source);
}

/** The rules that a stand-in is to supply for a search, if there are any. */
export function rulesOf(program: Program, entry: string): Rules | undefined {
  const { rules } = inputsOf(program, entry);
  return rules && !(isOtherGame(program) && !/tic.?tac/i.test(program.source)) ? rules : undefined;
}

export function holdsGame({ holders }: Rules, { name }: Variable): boolean {
  return holders.includes(name) || holders.length > 0 && GAME.test(name);
}

function membersFor(rules: Rules | undefined, ...meanings: string[]): Member[] {
  return Object.values(rules?.members ?? {}).filter(({ meaning }) => meanings.includes(meaning));
}

function takes(program: Program, entry: string, ...meanings: string[]): boolean {
  return membersFor(rulesOf(program, entry), ...meanings).length > 0;
}

/** Whether the search may as well be of a tree of numbers, whose nodes are not here. */
export function takesChildren(program: Program, entry: string): boolean {
  return takes(program, entry, "children");
}

/** Whether the search learns from the game whose turn it is. */
export function knowsTurn(program: Program, entry: string): boolean {
  return takes(program, entry, "turn", "lost");
}

/** Whether a function asks the game whose turn it is, and so has something to do for either player. */
export function branchesOnTurn(program: Program, entry: string): boolean {
  return Object.entries(rulesOf(program, entry)?.members ?? {}).some(([name, { meaning }]) =>
    meaning === "turn" &&
    new RegExp(`\\bif .*\\b${name}\\b\\S* *(==|is) `).test(program.textOf(entry))
  );
}

/** Whether the search gets numbers from the rules, which may be for either player or on any scale. */
export function takesScores(program: Program, entry: string): boolean {
  return membersFor(rulesOf(program, entry), "score", "winner").some(({ meaning, compared }) =>
    meaning === "score" || compared.some((each) => typeof each === "number")
  );
}

/** Each way to give a win, with each way to give the other outcomes that the tests on them suggest. */
function outcomesFor(
  wins: Scalar[][],
  compared: Scalar[],
  draws: Scalar[],
  usual: Scalar,
): Outcomes[] {
  return wins.flatMap((won) => {
    const rest = compared.filter((each) => !won.includes(each) && !draws.includes(each));
    const goings = rest.length > 0 ? rest : [usual];
    return goings.flatMap((going) =>
      [...new Set([...draws, ...rest.filter((each) => each !== going), going])]
        .map((drawn) => [...won, drawn, going])
    );
  });
}

/** Settings for `Rules` in harness/stand_in_game.py, the likeliest first. */
export function standInsFor(
  program: Program,
  rules: Rules,
  { marks, empty }: BoardStyle,
): object[] {
  const comparedIn = (...meanings: string[]): Scalar[] => [
    ...new Set(membersFor(rules, ...meanings).flatMap(({ compared }) => compared)),
  ];
  const scoreIn = (compared: Scalar[]): Scalar[] => {
    const win = compared.find((each) => each && compared.includes(-each)) ?? 1;
    return [Math.abs(+win), -Math.abs(+win)];
  };
  const [ofWinner, ofScore] = [comparedIn("winner"), comparedIn("score")];
  const word = program.source.match(DRAW)?.[2];
  const namesWinner = membersFor(rules, "winner").length > 0;
  const wins = ofWinner.includes(true) ? [true, true] : marks;
  const winners = [
    ...outcomesFor([wins], ofWinner, word ? [word] : [], typeof marks[0] === "number" ? 0 : null),
    ...outcomesFor([scoreIn(ofWinner), scoreIn(ofWinner).reverse()], ofWinner, [0], null),
  ].slice(0, namesWinner ? undefined : 1);
  const scored = outcomesFor([scoreIn(ofScore)], ofScore, [0], 0);
  // Beside a test for a loss, one for a win is about one player too.
  const takesSides = namesWinner && membersFor(rules, "lost").length > 0;
  const views = takesSides || membersFor(rules, "score").length > 0 ? VIEWS : ["mover"];
  const setsTurn = membersFor(rules, "turn").some(({ uses }) => uses.includes("set")) ||
    membersFor(rules, "other").some(({ uses }) => uses.includes("done"));
  const cross = Math.max(0, marks.findIndex((mark) => /x/i.test(`${mark}`)));
  const fixed = {
    ...rules,
    marks,
    blanks: CELLS.map((cell) => Array.isArray(empty) ? empty[cell] : empty),
    takesSides,
    cross: marks[cross],
    nought: marks[1 - cross],
    undoes: membersFor(rules, "undo").length > 0,
    // A search with no other test for the end must count on there being no moves then.
    listsAfterWin: membersFor(rules, "over", "winner", "lost", "score").length > 0,
  };
  const standIns = (setsTurn ? [false, true] : [true]).flatMap((passesTurn) =>
    winners.flatMap((winners) =>
      scored.flatMap((scores) =>
        views.map((view) => ({ ...fixed, passesTurn, winners, scores, view }))
      )
    )
  ).slice(0, MOST_STAND_INS);
  // So may one that only asks for a winner or a score.
  const mayBeSilent = fixed.listsAfterWin && membersFor(rules, "over").length === 0;
  const silent = mayBeSilent ? standIns.slice(0, views.length) : [];
  return [...standIns, ...silent.map((standIn) => ({ ...standIn, listsAfterWin: false }))];
}
