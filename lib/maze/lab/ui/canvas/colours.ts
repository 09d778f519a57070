import { terrainOpacities } from "../../../terrain.ts";
import { SHADES, WALL } from "../../paint/painter.ts";
import { STATES } from "../../paint/timeline.ts";

/** Gives the value of a colour token, such as `path-ink`, as hex. */
export type Theme = (token: string) => string;

export interface Look {
  /** Cells are so small that walls and floor blur into one colour. */
  far: boolean;
  /** The cost that gets the darkest tint. */
  top: number;
}

type Rgb = number[];

/** The painter's palette: a pixel value for each state and cost. */
export function paletteOf(theme: Theme, { far, top }: Look): Uint32Array {
  const rgb = (token: string): Rgb => theme(token).match(/\w\w/g)!.map((hex) => parseInt(hex, 16));
  const coat = (under: Rgb, over: Rgb, opacity: number): Rgb =>
    under.map((value, channel) => value + (over[channel] - value) * opacity);
  function colourOf(state: typeof STATES[number] | "wall"): Rgb {
    // Paler walls and deeper states keep the search visible through the blur.
    if (state === "wall") return coat(rgb("wall"), rgb("floor"), far ? 0.3 : 0);
    if (state === "open") return rgb("floor");
    const deeper = far && (state === "visited" ? "accent" : state === "path" && "good");
    return deeper ? coat(rgb(state), rgb(deeper), 0.45) : rgb(state);
  }
  const [terrain, opacities] = [rgb("terrain"), terrainOpacities(top)];
  const bytes = new Uint8ClampedArray((WALL + 1) * SHADES * 4).fill(255);
  for (const state of [...STATES, "wall"] as const) {
    const [row, colour] = [state === "wall" ? WALL : STATES.indexOf(state), colourOf(state)];
    for (let cost = 0; cost <= top; cost++) {
      bytes.set(coat(colour, terrain, opacities[cost]), (row * SHADES + cost) * 4);
    }
  }
  return new Uint32Array(bytes.buffer);
}
