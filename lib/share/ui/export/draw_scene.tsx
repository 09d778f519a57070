import type { Theme } from "../../../figure/palette.ts";
import type { Scene } from "../../../figure/ui/scene.ts";
import type { Lang } from "../../../i18n.ts";
import { type Drawing, standaloneSvg } from "../standalone_svg.ts";
import {
  arrange,
  type Block,
  codeBlock,
  listBlock,
  picturesBlock,
  textBlock,
  valuesBlock,
} from "./blocks.tsx";
import { codeOf } from "./scene_text.ts";

const MARGIN = 12;
/** Words get at least this much room, however narrow the picture is. */
const LEAST_WIDTH = 560;
const WIDEST_BESIDE_CODE = 800;

export interface Caption {
  lang: Lang;
  title: string;
  theme: Theme;
}

function finish(block: Block, { lang, title, theme }: Caption): Drawing {
  const [width, height] = [block.width, block.height].map((side) => Math.ceil(side + 2 * MARGIN));
  return standaloneSvg(
    <svg viewBox={`0 0 ${width} ${height}`} lang={lang} fill="var(--ink)">
      <title>{title}</title>
      <rect width={width} height={height} fill="var(--surface)" />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>{block.shapes}</g>
    </svg>,
    theme,
  );
}

/** A scene's pictures side by side, each under its label. */
export function drawPictures({ pictures = [] }: Scene, caption: Caption): Drawing {
  return finish(picturesBlock(caption.lang, pictures, caption.theme), caption);
}

/** All of a scene under its title: pictures and code, then values, lists and the sentence. */
export function drawScene(scene: Scene, caption: Caption): Drawing {
  const { lang, title, theme } = caption;
  const { pictures = [], values = [], lists = [], sentence = "" } = scene;
  const drawn = picturesBlock(lang, pictures, theme);
  const top = arrange(drawn.width > WIDEST_BESIDE_CODE ? "height" : "width", 24, [
    drawn,
    codeBlock(lang, codeOf(scene)),
  ]);
  const width = Math.max(top.width, LEAST_WIDTH);
  return finish(
    arrange("height", 14, [
      textBlock(lang, title, width, 18, true),
      top,
      valuesBlock(lang, values, width),
      ...lists.map((list) => listBlock(lang, list, width)),
      textBlock(lang, sentence, width, 16),
    ]),
    caption,
  );
}
