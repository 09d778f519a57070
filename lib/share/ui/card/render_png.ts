/** The renderer and its fonts. Import this on first use, to keep a cold start short. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { JSX } from "preact";
import { standaloneSvg } from "../standalone_svg.ts";

const WASM = import.meta.glob<string>("/node_modules/@resvg/resvg-wasm/index_bg.wasm", {
  query: "?shipped",
  import: "default",
  eager: true,
  exhaustive: true,
});
/** Whole, because a card has the reader's own names, and resvg garbles a word that needs two fonts. */
const FONTS = import.meta.glob<string>(
  "/node_modules/@expo-google-fonts/noto-sans-jp/{400Regular,700Bold}/*.ttf",
  { query: "?shipped", import: "default", eager: true, exhaustive: true },
);

const bytesOf = async (url: string): Promise<Uint8Array> => (await fetch(url)).bytes();

export type RenderPng = (picture: JSX.Element) => Uint8Array<ArrayBuffer>;

/**
 * Call it once. It is not a top-level `await`, because Deno can hand a module that is still waiting
 * to a second request that imports it.
 */
export async function loadRenderer(): Promise<RenderPng> {
  const fontBuffers = await Promise.all(Object.values(FONTS).map(bytesOf));
  await initWasm(await bytesOf(Object.values(WASM)[0]));
  return (picture) => renderPng(picture, fontBuffers);
}

function renderPng(picture: JSX.Element, fontBuffers: Uint8Array[]): Uint8Array<ArrayBuffer> {
  // The garbage collector cannot see WebAssembly's memory, so both objects are freed by hand.
  const renderer = new Resvg(standaloneSvg(picture).svg, { font: { fontBuffers } });
  try {
    const image = renderer.render();
    try {
      return image.asPng() as Uint8Array<ArrayBuffer>;
    } finally {
      image.free();
    }
  } finally {
    renderer.free();
  }
}
