/** Applies style sheets to an SVG for a renderer that knows no variables, `:is()` or colour mixing. */
import { convert, utils } from "@asamuzakjp/css-color";
import Specificity from "@bramus/specificity";
import { selectAll } from "css-select";
import serialise from "dom-serializer";
import { type AnyNode, isTag } from "domhandler";
import { parseDocument } from "htmlparser2";
import { parse } from "postcss";

type Declarations = Record<string, string>;

interface Rule {
  selector: string;
  specificity: Specificity;
  declarations: Declarations;
}

const DRAWN =
  /^(--|fill|stroke|opacity$|overflow$|font-(size|weight)$|text-anchor$|dominant-baseline$)/;
const XML = { xmlMode: true };
const COLOURS = ["fill", "stroke"];

/** The rules that bear on a still picture in the light theme, weakest first. */
function readRules(css: string): Rule[] {
  const rules: Rule[] = [];
  // Only the top level: what is inside `@media` is for dark screens, hovering or printing.
  parse(css).each((rule) => {
    if (rule.type !== "rule") return;
    const declarations: Declarations = {};
    rule.walkDecls(({ prop, value }) => {
      if (DRAWN.test(prop) || prop === "display" && value === "none") declarations[prop] = value;
    });
    if (Object.keys(declarations).length === 0) return;
    for (const selector of rule.selectors.filter((one) => !/:(?!is|not|where|root)/.test(one))) {
      rules.push({ selector, specificity: Specificity.calculate(selector)[0], declarations });
    }
  });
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
