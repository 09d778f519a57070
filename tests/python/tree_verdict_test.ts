import assert from "node:assert/strict";
import { runProgram } from "../support/python.ts";
import { COUNT_NODES, edited, programsIn } from "../support/python_programs.ts";

Deno.test("a count of the game tree is right by loop, by recursion and on strings", () => {
  const recursive = `${COUNT_NODES.split("def count_nodes")[0]}
def walk(board, turn, depth=0, counts=None):
    counts = {} if counts is None else counts
    counts[depth] = counts.get(depth, 0) + 1
    for cell in range(0 if won(board) else 9):
        if board[cell] == '-':
            walk(board[:cell] + turn + board[cell + 1:], 'x' if turn == 'o' else 'o', depth + 1, counts)
    return counts`;
  for (const source of [COUNT_NODES, recursive]) {
    const { verdict, own } = runProgram(source, { task: "tree", subject: "40" });
    assert.equal(verdict, "correct");
    assert.equal(own.expected.reduce((sum, count) => sum + count), 6812);
  }
});

Deno.test("a wrong count is shown on a position with the fewest empty cells", () => {
  for (
    const [mistake, depth, change] of [
      ["playsOn", 8, ["if won(parent)", "if False"]],
      ["sharedBoard", 7, ["parent.copy()", "parent"]],
      ["missedLine", 8, [", (2, 4, 6)", ""]],
      ["wrongTurn", 6, ['"o" if', '"x" if']],
      ["merged", 6, ["below.append(child)", "child in below or below.append(child)"]],
      ["noRoot", 9, ["return counts", "return counts[1:]"]],
    ]
  ) {
    const result = runProgram(edited(COUNT_NODES, change), { task: "tree", subject: "401287" });
    assert.deepEqual([result.verdict, result.mistake, result.failing.subject.length], [
      "wrong",
      mistake,
      depth,
    ]);
  }
});

Deno.test("a loop that chooses a move is named by its line, whether or not it can be checked", () => {
  const { source } = programsIn("minimax").find(({ name }) => name.includes("top level of a game"));
  const line = source.split("\n").findIndex((text) => text.includes("for spot")) + 1;
  const [read, unread] = [source, source.replace("if cells[spot]", "if BUTTONS[spot].text")]
    .map((text) => runProgram(`${text}\nimport tkinter as BUTTONS`, { task: "tree" }));
  assert.deepEqual([read.others, read.skipped], [[`loop_at_line_${line}`], []]);
  assert.deepEqual([unread.others, unread.skipped], [[], [`loop_at_line_${line}`]]);
});

Deno.test("a search that was given a stand-in for its game or its nodes says so", () => {
  const objectsOf = (source) =>
    runProgram(source, { task: "tree" }).terms.find(({ name }) => name === "objects")?.value;
  const onNodes = `
def minimax(node, is_max):
    if node.is_leaf():
        return node.value
    values = [minimax(child, not is_max) for child in node.children]
    return max(values) if is_max else min(values)`;
  assert.equal(objectsOf(onNodes), "nodes");
  assert.equal(objectsOf(programsIn("rules")[0].source), "game");
  assert.equal(objectsOf(programsIn("minimax")[0].source), undefined);
});

Deno.test("a move that a script chooses among a search's values is named as unchecked", () => {
  const search =
    `tree = {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"], "D": 3, "E": 6, "F": 1, "G": 0}
def minimax(node, is_max):
    if isinstance(tree[node], int):
        return tree[node]
    return (max if is_max else min)(minimax(child, not is_max) for child in tree[node])
print(minimax("A", True))`;
  const choice = `print(min(tree["A"], key=lambda child: minimax(child, False)))`;
  const notesOf = (source) => runProgram(source, { task: "tree" }).notes;
  assert.deepEqual([search, `${search}\n${choice}`].map(notesOf), [[], ["printout"]]);
});
