import type { ComponentChildren, JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { CARD_SIZE } from "../../page_links.ts";
import { wrap } from "../../wrap.ts";

const [LOGO] = Object.values(
  import.meta.glob<string>("../../../../static/favicon.svg", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

/** The picture's square, on the right. */
export const PICTURE_SIDE = 510;
const PADDING = (CARD_SIZE.height - PICTURE_SIDE) / 2;
const PANEL_LEFT = CARD_SIZE.width - CARD_SIZE.height;
const TEXT_WIDTH = PANEL_LEFT - PADDING - 30;
/** From under the brand to the bottom margin. */
const TEXT_TOP = 140;
const TEXT_ROOM = CARD_SIZE.height - PADDING / 2 - TEXT_TOP;

const LETTERING = {
  kicker: { fill: "var(--accent)", "font-weight": 700 },
  title: { fill: "var(--ink)", "font-weight": 700 },
  detail: { fill: "var(--muted)" },
};

export interface CardText {
  lang: Lang;
  kicker?: string;
  title: string;
  detail: string;
}

/** The lines of text, as large as fits, and centred in their room. */
function typeset(words: CardText, scale: number = 1): JSX.Element[] {
  const blocks = [["kicker", 26, 1.7], ["title", 50, 1.25], ["detail", 28, 1.5]] as const;
  let height = 0;
  const lines = blocks.flatMap(([kind, fullSize, leading]) => {
    const size = fullSize * scale;
    if (kind === "detail") height += size * 0.6;
    const all = words[kind];
    return (all ? wrap(words.lang, all, TEXT_WIDTH / size, kind === "title") : []).map((text) => {
      height += size * leading;
      return { kind, size, text, baseline: height - size * (leading / 2 - 0.35) };
    });
  });
  if (height > TEXT_ROOM) return typeset(words, scale * 0.92);
  const top = TEXT_TOP + (TEXT_ROOM - height) * 0.4;
  return lines.map(({ kind, size, text, baseline }) => (
    <text key={baseline} x={PADDING} y={top + baseline} font-size={size} {...LETTERING[kind]}>
      {text}
    </text>
  ));
}

/** A link's preview: words on the left, and `children` fitted into a square on the right. */
export function Card(
  { children, ...words }: CardText & { children: ComponentChildren },
): JSX.Element {
  return (
    <svg viewBox={`0 0 ${CARD_SIZE.width} ${CARD_SIZE.height}`}>
      <rect fill="var(--page)" {...CARD_SIZE} />
      <rect fill="var(--sunken)" x={PANEL_LEFT} {...CARD_SIZE} />
      {/* Inline, because the renderer would give an image a layer the size of the card. */}
      <svg
        x={PADDING}
        y={PADDING}
        width={52}
        height={52}
        overflow="visible"
        dangerouslySetInnerHTML={{ __html: LOGO }}
      />
      <text {...LETTERING.title} x={PADDING + 68} y={PADDING + 39} font-size={36}>Tansaku</text>
      {typeset(words)}
      <svg
        x={PANEL_LEFT + PADDING}
        y={PADDING}
        width={PICTURE_SIDE}
        height={PICTURE_SIDE}
        overflow="visible"
      >
        {children}
      </svg>
    </svg>
  );
}
