/** Applies style sheets to an SVG for a renderer that knows no variables, `:is()` or colour mixing. */
import { convert, utils } from "@asamuzakjp/css-color";
import Specificity from "@bramus/specificity";
import { selectAll } from "css-select";
// @ts-types="@types/css-tree"
import type { StyleSheet } from "css-tree";
// @ts-types="@types/css-tree/parser"
import parse from "css-tree/parser";
import serialise from "dom-serializer";
import { type AnyNode, isTag } from "domhandler";
import { parseDocument } from "htmlparser2";

type Declarations = Record<string, string>;

interface Rule {
  selector: string;
  specificity: Specificity;
  declarations: Declarations;
}

const DRAWN =
  /^(--|fill|stroke|opacity$|overflow$|display$|font-(size|weight)$|text-anchor$|dominant-baseline$)/;
/** Pseudo-elements, and states such as `:hover`. */
const INTERACTIVE = /:(?!is|not|where|root)/;
const XML = { xmlMode: true };
const COLOURS = ["fill", "stroke"];

/** The rules that bear on a still picture in the light theme, weakest first. */
function readRules(css: string): Rule[] {
  const rules: Rule[] = [];
  const sheet = parse(css, { parseRulePrelude: false, parseValue: false }) as StyleSheet;
  // Only the top level: what is inside `@media` is for dark screens, hovering or printing.
  for (const rule of sheet.children) {
    if (rule.type !== "Rule" || rule.prelude.type !== "Raw") continue;
    const declarations: Declarations = {};
    for (const line of rule.block.children) {
      if (line.type !== "Declaration" || line.value.type !== "Raw") continue;
      if (DRAWN.test(line.property)) declarations[line.property] = line.value.value.trim();
    }
    if (Object.keys(declarations).length === 0) continue;
    for (const specificity of Specificity.calculate(rule.prelude.value)) {
      const selector = specificity.selectorString();
      if (!INTERACTIVE.test(selector)) rules.push({ selector, specificity, declarations });
    }
  }
  return rules.sort((a, b) => Specificity.compare(a.specificity, b.specificity));
}

function attributeValue(property: string, value: string, variables: Declarations): string {
  const plain = utils.cssCalc(utils.cssVar(value, { customProperty: variables }));
  return COLOURS.includes(property) && convert.colorToHex(plain) || plain;
}

/** Reads `css` once, and gives a function that writes it into an SVG's attributes. */
export function styleInliner(css: string): (svg: string) => string {
  const rules = readRules(css);
  return (svg) => {
    const document = parseDocument(svg, XML);
    const matched = new Map<AnyNode, Declarations>();
    for (const { selector, declarations } of rules) {
      // Most rules are for other parts of the site, and this is far cheaper than matching them.
      const leadingClass = selector.match(/^\.([\w-]+)/)?.[1] ?? "";
      if (!svg.includes(leadingClass)) continue;
      for (const element of selectAll<AnyNode, AnyNode>(selector, document, XML)) {
        matched.set(element, { ...matched.get(element), ...declarations });
      }
    }
    const apply = (element: AnyNode, inherited: Declarations): void => {
      if (!isTag(element)) return;
      const own = Object.entries(matched.get(element) ?? {});
      const variables = { ...inherited, ...Object.fromEntries(own.filter(isVariable)) };
      for (const [property, value] of own.filter((entry) => !isVariable(entry))) {
        element.attribs[property] = attributeValue(property, value, variables);
      }
      for (const child of element.children) apply(child, variables);
    };
    apply(document.firstChild!, {});
    return serialise(document, { ...XML, encodeEntities: "utf8" });
  };
}

function isVariable([property]: [string, string]): boolean {
  return property.startsWith("--");
}
