/** The lab's code, fitted to the reader's tree and rules, so that what is lit is what runs. */
import type { CodeLanguage, Listing, Source, Token } from "../../listing/listing.ts";
import type { Step } from "../replay.ts";
import { probabilityOf, type Solution, type TreeNode } from "../tree.ts";

/** The tree as the listing's own data. */
function literalOf(node: TreeNode, language: CodeLanguage): string {
  const isPython = language === "python";
  const number = (value: number): string =>
    isPython ? `${value}`.replace("Infinity", "inf") : `${value}`;
  const children = node.children.map((child) => literalOf(child, language)).join(", ");
  const is = isPython ? "=" : ": ";
  const own = node.kind === "leaf"
    ? `value${is}${number(node.value!)}`
    : `turn${is}"${node.kind}", children${is}[${children}]`;
  const odds = node.parent?.kind === "chance" ? `, p${is}${number(probabilityOf(node))}` : "";
  return isPython ? `Node(${own}${odds})` : `{ ${own}${odds} }`;
}

function replaced(line: Token[], from: string, to: string): Token[] {
  return line.map((token) =>
    typeof token === "string" ? token.replace(from, to) : [token[0].replace(from, to), token[1]]
  );
}

/** A line marked `if-…` stays only if one of those marks names something that holds. */
function fitted(source: Source, language: CodeLanguage, { nodes, rules }: Solution): Source {
  const holds = [rules.returns, nodes.some(({ kind }) => kind === "chance") && "chance"];
  const marksAt = (index: number): string[] =>
    Object.keys(source.marks).filter((mark) => source.marks[mark].includes(index));
  const kept = [...source.lines.keys()].filter((index) => {
    const conditions = marksAt(index).filter((mark) => mark.startsWith("if-"));
    return conditions.length === 0 || holds.some((name) => conditions.includes(`if-${name}`));
  });
  const reversed = language === "python" ? "children[::-1]" : "children.toReversed()";
  const lines = kept.map((index) => {
    const [line, marks] = [source.lines[index], marksAt(index)];
    if (marks.includes("tree")) return replaced(line, "TREE", literalOf(nodes[0], language));
    if (marks.includes("loop") && rules.rightToLeft) return replaced(line, "children", reversed);
    return marks.includes("cut") && !rules.cutOnTie ? replaced(line, ">=", ">") : line;
  });
  const placeOf = (index: number): number => kept.filter((each) => each < index).length;
  const marks = Object.entries(source.marks)
    .map(([mark, all]) => [mark, all.filter((index) => kept.includes(index)).map(placeOf)]);
  const [from, to] = source.excerpt.map(placeOf);
  return { lines, marks: Object.fromEntries(marks), excerpt: [from, to] };
}

export function fitListing({ name, python, typescript }: Listing, solution: Solution): Listing {
  return {
    name,
    python: fitted(python, "python", solution),
    typescript: fitted(typescript, "typescript", solution),
  };
}

export function marksOf({ rules }: Solution, { type, call }: Step<TreeNode>): string[] {
  const { kind, closed } = call;
  if (type === "return" && closed && rules.returns === "bound") return ["cut"];
  if (kind === "chance") return [`chance-${type}`];
  return type === "back" ? ["back", kind] : [type];
}
