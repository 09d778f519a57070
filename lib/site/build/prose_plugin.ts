import mdx from "@mdx-js/rollup";
import type { Element, ElementContent, Properties, Root, Text } from "hast";
import rehypeAutolinkHeadings from "rehype-autolink-headings";
import rehypeSlug from "rehype-slug";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import type { Plugin } from "vite";
import { FIGURE_TEXT } from "../../figure/text/mod.ts";
import type { Lang } from "../../i18n.ts";
import { indentOf, type Token } from "../../listing/listing.ts";
import { highlight } from "../../listing/build/highlight.ts";
import { codePath } from "../../python/link.ts";
import { packCode } from "../../python/packed_code.ts";

function element(tagName: string, properties: Properties, children: ElementContent[]): Element {
  return { type: "element", tagName, properties, children };
}

function tokenNode(token: Token): ElementContent {
  if (typeof token === "string") return { type: "text", value: token };
  const [text, kind] = token;
  return element("span", { className: [`token-${kind}`] }, [tokenNode(text)]);
}

function lineNode(line: Token[]): ElementContent {
  const properties = { className: ["code-line"], style: `--indent:${indentOf(line)}` };
  return element("span", properties, [...line, "\n"].map(tokenNode));
}

/** Puts Run under a fence marked `python run`. One marked `python run on` continues the first. */
const rehypeRunLinks = () => (tree: Root, { stem }: { stem?: string }): void => {
  const lang = stem as Lang;
  const programs: string[] = [];
  tree.children = tree.children.flatMap((pre) => {
    const code = pre.type === "element" && pre.tagName === "pre" && pre.children[0] as Element;
    const { meta = "" } = (code && code.data || {}) as { meta?: string };
    if (!code || !meta.startsWith("run")) return pre;
    const { value } = code.children[0] as Text;
    programs.push(meta === "run on" ? `${programs[0]}\n${value}` : value);
    const href = codePath(lang, { task: "script", code: packCode(programs.at(-1)!) });
    const label: Text = { type: "text", value: FIGURE_TEXT[lang].listing.run };
    const link = element("a", { className: ["tool"], href }, [label]);
    return [pre, element("p", { className: ["fence-run"] }, [link])];
  });
};

/** Highlights fenced Python and TypeScript, and lets the keyboard scroll any fenced block. */
const rehypeFencedCode = () => async (tree: Root): Promise<void> => {
  for (const pre of tree.children) {
    if (pre.type !== "element" || pre.tagName !== "pre") continue;
    pre.properties.tabIndex = 0;
    const code = pre.children[0] as Element;
    const language = String(code.properties.className).replace("language-", "");
    const [text] = code.children;
    if (text.type !== "text" || (language !== "python" && language !== "typescript")) continue;
    const lines = await highlight(text.value.trimEnd(), language);
    code.children = lines.map(lineNode);
  }
};

/** `## New words [#old-anchor]` keeps links to a heading working when its words change. */
const rehypeKeptAnchors = () => (tree: Root): void => {
  for (const heading of tree.children) {
    if (heading.type !== "element" || !/^h\d$/.test(heading.tagName)) continue;
    const text = heading.children.at(-1);
    if (text?.type !== "text") continue;
    [text.value, heading.properties.id] = text.value.split(/ \[#(.+)\]$/);
  }
};

/** Numbers the sections, because their own anchors differ between languages. */
const rehypeSectionNumbers = () => (tree: Root): void => {
  const headings = tree.children.filter((node) => node.type === "element" && node.tagName === "h2");
  for (const [index, heading] of (headings as Element[]).entries()) {
    (heading.children[0] as Element).properties.id = `section-${index + 1}`;
  }
};

/** Compiles the lessons' MDX to Preact components. */
export function lessons(): Plugin {
  const plugin = mdx({
    jsxImportSource: "preact",
    elementAttributeNameCase: "html",
    remarkPlugins: [remarkGfm, remarkCjkFriendly],
    rehypePlugins: [
      rehypeKeptAnchors,
      rehypeSlug,
      [rehypeAutolinkHeadings, { behavior: "wrap" }],
      rehypeSectionNumbers,
      rehypeRunLinks,
      rehypeFencedCode,
    ],
  });
  return {
    ...plugin,
    enforce: "pre",
    // MDX would otherwise compile a lesson that is imported as plain text too.
    transform: { filter: { id: { exclude: /\?raw$/ } }, handler: plugin.transform },
  } as Plugin;
}
