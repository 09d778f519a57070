import { decode } from "fast-png";

/** A PNG's size and pixels. `share(hex)` is the part of it that has exactly that colour. */
export function readPng(bytes) {
  const { width, height, data, channels } = decode(bytes);
  const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  const counts = new Map();
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue] = data.subarray(pixel * channels, pixel * channels + 3);
    rgba.set([red, green, blue], pixel * 4);
    const colour = red << 16 | green << 8 | blue;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const hexAt = (x, y) => {
    const at = (Math.round(y) * width + Math.round(x)) * 4;
    return `#${
      [...rgba.subarray(at, at + 3)].map((n) => n.toString(16).padStart(2, "0")).join("")
    }`;
  };
  const share = (hex) => (counts.get(parseInt(hex.slice(1), 16)) ?? 0) / (width * height);
  return { width, height, rgba, hexAt, share };
}

/** A colour token as the page has it now. */
export function token(page, name) {
  return page.evaluate((name) => {
    const context = document.createElement("canvas").getContext("2d");
    context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    return context.fillStyle;
  }, name);
}

export async function pdfPages(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}
