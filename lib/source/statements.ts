import {
  bindNames,
  callWith,
  type Context,
  isExpression,
  split,
  textOf,
  toValue,
  valueOf,
  valuesOf,
} from "./expressions.ts";
import { parseNumber } from "./scalars.ts";
import type { Syntax } from "./syntax.ts";
import { fromData, itemsOf, numberOf, type Value } from "./value.ts";

/** Where a statement stands. */
export interface Place {
  /** The function that it is in, or `""`. */
  within: string;
  /** It is in a loop or a branch, so it may run any number of times. */
  conditional: boolean;
}

export interface Statement extends Place {
  /** `update` is `+=` and its like, and `del`. A loop's or a branch's head is an `expression`. */
  role: "assign" | "update" | "return" | "expression";
  /** What is assigned or updated: a `name`, or an `index` into one. */
  target?: Value;
  value: Value;
  line: number;
}

const ASSIGNMENT =
  /^(AssignStatement|UpdateStatement|AssignmentExpression|VariableDeclarator|InitDeclarator|PropertyDeclaration)$/;
const FUNCTION =
  /^(Function(Definition|Declaration|Expression)|(Method|Constructor)Declaration|ArrowFunction)$/;
const BRANCH = /^(If|While|Do|For|EnhancedFor|Switch|Match)Statement$|^ForRangeLoop$/;
const IGNORED =
  /^(Import|Package|Using|Scope(?!d)|Type|Param|FormalParam|Decorator|Modifiers|(Variable)?Definition)/;
const NAME = /^(Variable(Name|Definition)|PropertyDefinition|Identifier|Definition)$/;
const MAIN_GUARD = /^if\s*\(?\s*(__name__|require\.main)\s*==/;

/** Lists the statements in written order, those in functions and classes among them. */
export function listStatements(root: Syntax, context: Context): Statement[] {
  const statements: Statement[] = [];

  function add(node: Syntax, place: Place, role: Statement["role"], value: Value, target?: Value) {
    statements.push({ role, target, value, line: context.lineAt(node.from), ...place });
    if (target?.kind !== "name") return;
    if (role === "assign" && !place.conditional) context.bindings.set(target.name, value);
    else context.bindings.delete(target.name);
  }

  function assign(node: Syntax, place: Place, target: Value, value: Value): void {
    if (target.kind !== "list") return add(node, place, "assign", value, target);
    const values = unpacked(value, target.items.length);
    target.items.forEach((each, at) => {
      assign(node, place, each, values?.[at] ?? { kind: "computed", parts: [], line: each.line });
    });
    if (!values) add(node, place, "expression", value);
  }

  /** Returns the value, for `a = b = 1`. */
  function assignment(node: Syntax, parts: Syntax[], place: Place, type?: Syntax): Value | void {
    parts = parts.filter(({ type }) =>
      !/^(Type|Dimension|;|const|let|var|static|Privacy)/.test(type)
    );
    const isOperator = ({ type }: Syntax) => /^(AssignOp|Equals|UpdateOp)$/.test(type);
    const operator = parts.find(isOperator);
    // The C++ grammar has no node for `=`.
    const sides = operator ? split(parts, isOperator) : parts.map((part) => [part]);
    if (sides.length < 2 || (!operator && node.type === "AssignStatement")) return;
    const [last, ...targets] = sides.reverse();
    const [first] = last;
    if (first && FUNCTION.test(first.type)) return visit(first, place, nameIn(targets[0][0]));
    const value = first?.type === "ArgumentList"
      ? callWith(
        type ? textOf(type, context) : "",
        undefined,
        first,
        context,
        context.lineAt(first.from),
      )
      : (first?.type === "AssignmentExpression" && assignment(first, first.children, place)) ||
        side(last);
    const isUpdate = operator && textOf(operator, context) !== "=";
    for (const nodes of targets) {
      const target = side(
        nodes.map((each) => /Declarator$/.test(each.type) && named(each) || each),
      );
      if (isUpdate) add(node, place, "update", value, target);
      else assign(node, place, target, value);
    }
    return value;
  }

  function side(nodes: Syntax[]): Value {
    if (!nodes.some(({ type }) => type === ",")) {
      const value = toValue(nodes, context);
      const isField = nodes[0]?.type === "PropertyDefinition" && value.kind === "string";
      return isField ? { kind: "name", name: value.value, line: value.line } : value;
    }
    return { kind: "list", items: valuesOf(nodes, context), line: context.lineAt(nodes[0].from) };
  }

  function nameIn(node: Syntax | undefined): string {
    const found = node && named(node);
    return found ? textOf(found, context) : "";
  }

  function visit(node: Syntax, place: Place, name?: string): void {
    const { type, children } = node;
    if (IGNORED.test(type)) return;
    if (node.literal?.steps) {
      bindNames(node.literal, context);
      const { within, conditional } = place;
      for (const { target, value } of node.literal.steps) {
        const role = target ? "assign" : "expression";
        statements.push({ role, target, value, line: value.line, within, conditional });
      }
      return;
    }
    if (ASSIGNMENT.test(type)) return void assignment(node, children, place);
    if (type === "VariableDeclaration") {
      for (const piece of split(children, ({ type }) => type === ",")) {
        assignment(node, piece, place);
      }
    } else if (type === "Declaration") {
      for (const child of children.filter(({ type }) => type === "InitDeclarator")) {
        assignment(child, child.children, place, children.find(({ type }) => /Type/.test(type)));
      }
    } else if (type === "PreprocDirective") {
      const [, name, body] = /^#\s*define\s+(\w+)\s+\(?([\w.]+)/.exec(textOf(node, context)) ?? [];
      const line = context.lineAt(node.from);
      if (!name || isNaN(parseNumber(body))) return;
      assign(node, place, { kind: "name", name, line }, fromData(parseNumber(body), line));
    } else if (FUNCTION.test(type)) {
      // A function sees the variables above it, but not those that its parameters hide.
      const inner = { within: name || nameIn(node), conditional: false };
      context.bindings.enter();
      const head = context.text.slice(node.from, children.at(-1)?.from ?? node.from);
      for (const word of head.match(/[\p{L}\p{N}_$]+/gu) ?? []) context.bindings.delete(word);
      for (const body of children.slice(-1)) visit(body, inner);
      context.bindings.leave();
    } else if (type === "ReturnStatement" && children.some(isExpression)) {
      add(node, place, "return", side(children.slice(1).filter(({ type }) => type !== ";")));
    } else if (type === "DeleteStatement") {
      for (const target of valuesOf(children.slice(1), context)) {
        add(node, place, "update", fromData(null, target.line), target);
      }
    } else if (type === "ExpressionStatement" && children.some(({ type }) => type === ",")) {
      add(node, place, "expression", side(children));
    } else if (isExpression(node)) {
      add(node, place, "expression", valueOf(node, context));
      for (const callback of callbacksIn(node)) visit(callback, { ...place, conditional: true });
    } else {
      const branches = BRANCH.test(type) && !MAIN_GUARD.test(textOf(node, context));
      if (/^For/.test(type)) forget(node);
      for (const child of children) {
        visit(child, branches ? { ...place, conditional: true } : place);
      }
    }
  }

  /** A loop's variables hide those of the same name. */
  function forget(loop: Syntax): void {
    const end = loop.children.findIndex(({ type }) => /^(in|of|:)$/.test(type));
    for (const node of loop.children.slice(0, Math.max(end, 0))) {
      for (const word of textOf(node, context).split(/\W+/)) context.bindings.delete(word);
    }
  }

  visit(root, { within: "", conditional: false });
  return statements;
}

/** The name that a declaration declares. */
function named(node: Syntax): Syntax | undefined {
  if (NAME.test(node.type)) return node;
  const inner = node.children.find(({ type }) => NAME.test(type) || /Declarator$/.test(type));
  return inner && named(inner);
}

function callbacksIn(node: Syntax): Syntax[] {
  if (node.type.startsWith("Array")) return [];
  return node.children.flatMap((child) =>
    FUNCTION.test(child.type) ? child.children.slice(-1) : callbacksIn(child)
  );
}

/** What `a, b, c = ...` gives each name, where that is written out or is a `range`. */
function unpacked(value: Value, count: number): Value[] | undefined {
  const isRange = value.kind === "call" && value.name === "range" && value.args.length === 1;
  if (isRange && numberOf(value.args[0]) === count) {
    return Array.from({ length: count }, (_, at) => fromData(at, value.line));
  }
  const items = itemsOf(value);
  return items?.length === count ? items : undefined;
}
