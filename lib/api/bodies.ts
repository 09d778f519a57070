/** What the API answers, as the OpenAPI document describes it. */
import * as v from "valibot";
import type { GameNode } from "../game/node.ts";
import { MAX_DEPTH } from "../game/rules.ts";

function about<Schema extends v.GenericSchema>(description: string, schema: Schema): Schema {
  return v.pipe(schema, v.description(description)) as v.GenericSchema as Schema;
}

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Depth = about("Moves from the empty board.", v.pipe(Count, v.maxValue(MAX_DEPTH)));
const Result = v.picklist(["o", "x", "draw"]);

export const Moves = about(
  "The cells played, O first. Cells are 0-8 in reading order, so 40 is O centre, X top left.",
  v.pipe(v.string(), v.regex(/^[0-8]{0,9}$/)),
);

const Node = v.strictObject({
  moves: Moves,
  board: about("The cells in reading order.", v.pipe(v.string(), v.regex(/^[ox-]{9}$/))),
  depth: Depth,
  turn: about("Who is to move; null once the game is over.", v.nullable(v.picklist(["o", "x"]))),
  result: about("How the game ended; null while it goes on.", v.nullable(Result)),
  value: about("The result under best play.", Result),
  bestMoves: about(
    "The cells that win soonest or lose latest.",
    v.array(v.pipe(Count, v.maxValue(8))),
  ),
  size: about("The nodes in its subtree, itself included.", Count),
  games: about(
    "How the games that pass through it end.",
    v.strictObject({ o: Count, x: Count, draw: Count }),
  ),
}) satisfies v.GenericSchema<GameNode>;

const Tree: v.GenericSchema = v.strictObject({
  ...Node.entries,
  children: v.optional(about(
    "In cell order. Absent where the answer is cut off, and empty where the game is over.",
    v.array(v.lazy(() => Tree)),
  )),
});

const Level = v.strictObject({
  depth: Depth,
  total: about("The nodes at this depth below the position.", Count),
  offset: Count,
  nodes: about("In breadth-first order.", v.array(Node)),
  next: about("The next page; null on the last.", v.nullable(v.pipe(v.string(), v.url()))),
});

const Levels = v.strictObject({ moves: Moves, levels: v.array(Level) });

const Problem = v.strictObject({
  type: v.literal("about:blank"),
  title: v.string(),
  status: Count,
  detail: about("The cause, in a sentence.", v.string()),
  code: about(
    "The cause, for programs.",
    v.picklist([
      "not-a-cell",
      "cell-taken",
      "game-over",
      "bad-parameter",
      "too-many-nodes",
      "no-such-endpoint",
      "method-not-allowed",
    ]),
  ),
  move: v.optional(about("The offending move, counted from 1.", Count)),
  lastGood: v.optional(about("The legal moves before the offending one.", Moves)),
  parameter: v.optional(about("The query parameter at fault.", v.string())),
  maxPlies: v.optional(about("The most plies that fit in one answer.", Count)),
});

export const BODIES = { Node, Tree, Level, Levels, Problem };

export type Levels = v.InferOutput<typeof Levels>;
export type Problem = v.InferOutput<typeof Problem>;
