import type { Bindings } from "./bindings.ts";
import { builtin, constant } from "./builtins.ts";
import type { Literal } from "./literals.ts";
import { parseNumber, parseString } from "./scalars.ts";
import { ERROR, type Language, type Syntax } from "./syntax.ts";
import { fromData, numberOf, type Value, type ValueOf } from "./value.ts";

/** What turning syntax into values needs to know. */
export interface Context {
  text: string;
  language: Language;
  lineAt(offset: number): number;
  /** What each variable was last assigned. */
  bindings: Bindings;
}

type Rule = (node: Syntax, context: Context, line: number) => Value | undefined;

/** The four grammars' names for each kind of expression, and how to read it. */
const RULES = new Map(
  Object.entries<Rule>({
    "Number IntegerLiteral FloatingPointLiteral": number,
    "String StringLiteral CharLiteral CharacterLiteral TemplateString": string,
    "VariableName VariableDefinition Identifier Definition this Boolean BooleanLiteral True False None null nullptr NULL ScopedIdentifier":
      (node, context, line) => variable(textOf(node, context), context, line),
    "PropertyDefinition PropertyName": (node, context, line) =>
      fromData(textOf(node, context), line),
    "ArrayExpression TupleExpression SetExpression ArrayInitializer InitializerList ArrayPattern SequenceExpression":
      (node, context, line) => ({ kind: "list", items: valuesOf(node.children, context), line }),
    "DictionaryExpression ObjectExpression": map,
    "CallExpression MethodInvocation NewExpression ObjectCreationExpression": call,
    "MemberExpression FieldAccess FieldExpression ArrayAccess SubscriptExpression": member,
    "UnaryExpression BinaryExpression": arithmetic,
    "ParenthesizedExpression": ({ children }, context) => toValue(children.slice(1, -1), context),
    "ArrayCreationExpression CompoundLiteralExpression CastExpression PointerExpression": (
      { children },
      context,
    ) => children.at(-1)!.type === "Dimension" ? undefined : valueOf(children.at(-1)!, context),
  }).flatMap(([types, rule]) => types.split(" ").map((type) => [type, rule] as const)),
);

export const isExpression = ({ type }: Syntax): boolean =>
  RULES.has(type) || type.endsWith("Expression");

export const textOf = ({ from, to }: Syntax, { text }: Context): string => text.slice(from, to);

export function valueOf(node: Syntax, context: Context): Value {
  if (node.literal?.value) {
    bindNames(node.literal, context);
    return node.literal.value;
  }
  const line = context.lineAt(node.from);
  const isWhole = !node.children.some(({ type }) => type === ERROR);
  return (isWhole ? RULES.get(node.type)?.(node, context, line) : undefined) ??
    computed(node.children, context, line);
}

function computed(nodes: Syntax[], context: Context, line: number): Value {
  const inner = nodes.filter((node) => isExpression(node) || node.children.length > 0);
  return { kind: "computed", parts: inner.map((node) => valueOf(node, context)), line };
}

/** One expression, or else a run of syntax such as `*rest` that would have to be run. */
export function toValue(nodes: Syntax[], context: Context): Value {
  if (nodes.length === 1) return valueOf(nodes[0], context);
  return computed(nodes, context, context.lineAt(nodes[0]?.from ?? 0));
}

/** Cuts at each separator, and drops brackets and a last empty piece. */
export function split(nodes: Syntax[], isSeparator: (node: Syntax) => boolean): Syntax[][] {
  const pieces: Syntax[][] = [[]];
  for (const node of nodes) {
    if (isSeparator(node)) pieces.push([]);
    else if (!"()[]{}".includes(node.type)) pieces[pieces.length - 1].push(node);
  }
  if (pieces[pieces.length - 1].length === 0) pieces.pop();
  return pieces;
}

const isComma = ({ type }: Syntax): boolean => type === ",";

export function valuesOf(nodes: Syntax[], context: Context): Value[] {
  return split(nodes, isComma).map((piece) => toValue(piece, context));
}

function number(node: Syntax, context: Context, line: number): Value | undefined {
  const value = parseNumber(textOf(node, context));
  return isNaN(value) ? undefined : { kind: "number", value, line };
}

function string(node: Syntax, context: Context, line: number): Value | undefined {
  if (node.children.some(({ type }) => type === "Interpolation")) return undefined;
  const value = parseString(textOf(node, context));
  return value === undefined ? undefined : { kind: "string", value, line };
}

/** Gives the variables in plain data the values that they have here. */
export function bindNames({ names }: Literal, context: Context): void {
  for (const [each, isKey] of names) {
    const { name, line } = each;
    const isQuoted = isKey && context.language === "javascript";
    Object.assign(each, isQuoted ? fromData(name, line) : variable(name, context, line));
  }
}

export function variable(name: string, { bindings }: Context, line: number): Value {
  return constant(name, line) ?? { kind: "name", name, bound: bindings.get(name), line };
}

function map({ children }: Syntax, context: Context, line: number): Value | undefined {
  const entries: [Value, Value][] = [];
  for (const piece of split(children, isComma)) {
    const parts = piece[0]?.type === "Property" && piece.length === 1 ? piece[0].children : piece;
    const sides = split(parts, ({ type }) => type === ":");
    if (sides.length !== 2) return undefined;
    entries.push([toValue(sides[0], context), toValue(sides[1], context)]);
  }
  return { kind: "map", entries, line };
}

function call({ children }: Syntax, context: Context, line: number): Value | undefined {
  const list = children.at(-1)!;
  const head = children.slice(0, -1).filter(({ type }) => !/^(new|\.|TypeArguments)$/.test(type));
  if (head.length === 0 || !/^Arg(ument)?List$/.test(list.type)) return undefined;
  // Java writes the receiver beside the method's name. The others nest both in one node.
  const isNested = /^(Member|Field)Expression$/.test(head[0].type);
  const path = isNested ? head[0].children : head;
  const name = /([\p{L}\p{N}_$]+)(?:<.*>)?$/u.exec(textOf(path.at(-1)!, context))?.[1];
  if (!name) return undefined;
  const receiver = path.length > 1 ? valueOf(path[0], context) : undefined;
  return callWith(name, receiver, list, context, line);
}

export function callWith(
  name: string,
  receiver: Value | undefined,
  list: Syntax,
  context: Context,
  line: number,
): Value {
  const made: ValueOf<"call"> = { kind: "call", name, receiver, args: [], named: new Map(), line };
  for (const piece of split(list.children, isComma)) {
    if (piece[1]?.type !== "AssignOp") made.args.push(toValue(piece, context));
    else made.named.set(textOf(piece[0], context), toValue(piece.slice(2), context));
  }
  return builtin(made) ?? made;
}

function member({ children }: Syntax, context: Context, line: number): Value {
  const of = valueOf(children[0], context);
  const last = children.at(-1)!;
  if (last.type === "Subscript" || last.type === "]") {
    const keys = valuesOf(last.type === "]" ? children.slice(1) : last.children, context);
    return keys.reduce((of, key) => ({ kind: "index", of, key, line }), of);
  }
  const field = textOf(last, context);
  if (of.kind === "name") return variable(`${of.name}.${field}`, context, line);
  return { kind: "index", of, key: fromData(field, line), line };
}

/** Only signs and powers, as in `-1` and `10**9`, and TypeScript's `as`. */
function arithmetic({ children }: Syntax, context: Context, line: number): Value | undefined {
  if (/^(as|satisfies)$/.test(children[1]?.type)) return valueOf(children[0], context);
  const operator = children.length > 1 ? textOf(children.at(-2)!, context) : "";
  if (!(children.length === 2 ? /^[+-]$/ : /^\*\*$/).test(operator)) return undefined;
  const parts = children.filter((_, at) => at !== children.length - 2)
    .map((node) => valueOf(node, context));
  const [first, second] = parts.map((part) => numberOf(part) ?? NaN);
  const value = operator === "**" ? first ** second : operator === "-" ? 0 - first : first;
  return isNaN(value) ? { kind: "computed", parts, line } : { kind: "number", value, line };
}
