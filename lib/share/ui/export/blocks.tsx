/** The parts of a scene as SVG, each with its size so that they can be set beside one another. */
import type { JSX } from "preact";
import { gapLine, lastLines } from "../../../figure/last_lines.ts";
import type { List } from "../../../figure/list.ts";
import { PALETTE, type Theme } from "../../../figure/palette.ts";
import type { CodeExcerpt, Picture } from "../../../figure/ui/scene.ts";
import type { Lang } from "../../../i18n.ts";
import { lineText, type Token } from "../../../listing/listing.ts";
import { textWidth, wrap } from "../../wrap.ts";
import { standaloneSvg } from "../standalone_svg.ts";
import { printedEntries } from "./scene_text.ts";

export interface Block {
  width: number;
  height: number;
  shapes?: JSX.Element | JSX.Element[];
}

const SIZE = 15;
const LINE = 22;
const CODE_SIZE = 13;
const CODE_PADDING = 12;
const MOST_CODE_LINES = 40;
const MOST_CODE_COLUMNS = 100;
const MONO_WIDTH = 0.61;
const MONO = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";

/** Sets blocks in a row or a column, leaving out the empty ones. */
export function arrange(along: "width" | "height", gap: number, blocks: Block[]): Block {
  const across = along === "width" ? "height" : "width";
  const size = { width: 0, height: 0 };
  const shapes = blocks.filter(({ height }) => height > 0).map((block, place) => {
    const at = place > 0 ? size[along] + gap : 0;
    size[along] = at + block[along];
    size[across] = Math.max(size[across], block[across]);
    return (
      <g key={place} transform={along === "width" ? `translate(${at})` : `translate(0 ${at})`}>
        {block.shapes}
      </g>
    );
  });
  return { ...size, shapes };
}

export function linesBlock(lines: string[], size: number = SIZE, bold: boolean = false): Block {
  const leading = size * LINE / SIZE;
  return {
    width: Math.max(0, ...lines.map(textWidth)) * size,
    height: lines.length * leading,
    shapes: lines.map((line, place) => (
      <text
        key={place}
        y={place * leading + size * 1.05}
        font-size={size}
        font-weight={bold ? 700 : 400}
        xml:space="preserve"
      >
        {line}
      </text>
    )),
  };
}

export function textBlock(
  lang: Lang,
  text: string,
  width: number,
  size: number = SIZE,
  bold?: boolean,
): Block {
  return linesBlock(text ? wrap(lang, text, width / size) : [], size, bold);
}

export function picturesBlock(lang: Lang, pictures: Picture[], theme: Theme): Block {
  return arrange(
    "width",
    24,
    pictures.map(({ view, label = "" }) => {
      const { svg, width, height } = standaloneSvg(view, theme);
      const picture = { width, height, shapes: <g dangerouslySetInnerHTML={{ __html: svg }} /> };
      return arrange("height", 4, [
        textBlock(lang, label, Math.max(width, 200), 20, true),
        picture,
      ]);
    }),
  );
}

function cutInto(columns: number, line: string): string[] {
  return line.match(new RegExp(`.{1,${columns}}`, "gu")) ?? [""];
}

/** Lines that a program printed, which may be a picture and so keep their columns. */
function outputBlock(lang: Lang, lines: string[], ems: number): Block {
  const columns = Math.floor(ems / (lines.some((line) => /[^ -~]/.test(line)) ? 1 : MONO_WIDTH));
  const { shapes, height } = linesBlock(
    lastLines(lang, lines.flatMap((line) => cutInto(columns, line))),
  );
  return { width: ems * SIZE, height, shapes: <g font-family={MONO}>{shapes}</g> };
}

export function valuesBlock(lang: Lang, values: [string, string][], width: number): Block {
  const names = values.map(([name]) => textBlock(lang, name, width * 0.55, SIZE, true));
  const indent = Math.max(0, ...names.map(({ width }) => width));
  return arrange(
    "height",
    2,
    values.map(([, text], place) => {
      const [rows, ems] = [text.trimEnd().split("\n"), (width - indent - 16) / SIZE];
      const value = rows.length > 1
        ? outputBlock(lang, rows, ems)
        : linesBlock(lastLines(lang, wrap(lang, text, ems)));
      return arrange("width", 16, [{ ...names[place], width: indent }, value]);
    }),
  );
}

export function listBlock(lang: Lang, list: List, width: number): Block {
  const rows: Block[][] = [[]];
  for (const { text, state } of printedEntries(lang, list)) {
    const [fill, ink] = `${state}-ink` in PALETTE ? [state, `${state}-ink`] : ["sunken", "ink"];
    const chip = { width: textWidth(text) * CODE_SIZE + 12, height: LINE };
    const shapes = (
      <g font-size={CODE_SIZE} text-anchor="middle">
        {state !== "gap" && <rect {...chip} rx={5} fill={`var(--${fill})`} />}
        <text x={chip.width / 2} y={15.5} fill={`var(--${ink})`}>{text}</text>
      </g>
    );
    if (rows.at(-1)!.reduce((sum, { width }) => sum + width + 4, chip.width) > width) rows.push([]);
    rows.at(-1)!.push({ ...chip, shapes });
  }
  const label = textBlock(
    lang,
    list.hint ? `${list.label} (${list.hint})` : list.label,
    width,
    SIZE,
    true,
  );
  return arrange("height", 4, [label, ...rows.map((chips) => arrange("width", 4, chips))]);
}

function colouredLine(line: Token[]): JSX.Element[] {
  return line.map((token, place) => {
    const [text, kind] = typeof token === "string" ? [token, "ink"] : token;
    return <tspan key={place} fill={`var(--${kind in PALETTE ? kind : "muted"})`}>{text}</tspan>;
  });
}

/** A long line goes on below, after an arrow. */
function folded(line: Token[]): Token[][] {
  const rows = cutInto(MOST_CODE_COLUMNS, lineText(line));
  return rows.length > 1 ? rows.map((row, at) => [at > 0 ? `  → ${row}` : row]) : [line];
}

/** Of a long program, the part around the running line. */
export function codeBlock(lang: Lang, { lines, current }: CodeExcerpt): Block {
  if (lines.length === 0) return { width: 0, height: 0 };
  const from = Math.max(
    0,
    Math.min((current[0] ?? 0) - MOST_CODE_LINES / 2, lines.length - MOST_CODE_LINES),
  );
  const gap = (count: number): { row: Token[]; isCurrent?: boolean }[] =>
    count > 0 ? [{ row: [gapLine(lang, count)] }] : [];
  const shown = [
    ...gap(from),
    ...lines.slice(from, from + MOST_CODE_LINES).flatMap((line, at) =>
      folded(line).map((row) => ({ row, isCurrent: current.includes(from + at) }))
    ),
    ...gap(lines.length - from - MOST_CODE_LINES),
  ];
  // A full-width character takes two columns.
  const columns = shown.map(({ row }) => lineText(row).replace(/[^ -~]/gu, "  ").length);
  const width = Math.max(...columns) * CODE_SIZE * MONO_WIDTH + 2 * CODE_PADDING;
  const height = shown.length * LINE + CODE_PADDING;
  const shapes = (
    <g font-family={MONO} font-size={CODE_SIZE}>
      <rect width={width} height={height} rx={8} fill="var(--sunken)" />
      {shown.map(({ row, isCurrent }, place) => (
        <g key={place} transform={`translate(0 ${CODE_PADDING / 2 + place * LINE})`}>
          {isCurrent && <rect width={width} height={LINE} fill="var(--current)" />}
          <text x={CODE_PADDING} y={15.5} xml:space="preserve">{colouredLine(row)}</text>
        </g>
      ))}
    </g>
  );
  return { width, height, shapes };
}
