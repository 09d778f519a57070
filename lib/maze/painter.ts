import type { CellState, Frame } from "./replay.ts";

/** A pixel value for each state. */
export type Palette = Record<CellState, number>;

/** The first and the last cell index that were written. */
export type Span = [first: number, last: number];

/**
 * Brings `pixels`, one to a cell, to show `frame`. Given the frame of the same search that they
 * show now, it writes only what lies between the two.
 */
export function paintFrame(
  pixels: Uint32Array,
  palette: Palette,
  frame: Frame,
  shown?: Frame,
): Span {
  const { replay, taken, reached } = frame;
  const { order, parent } = replay;
  const { visited, frontier, open } = palette;
  let [first, last] = [pixels.length, -1];
  const put = (rank: number, colour: number): void => {
    const cell = order[rank];
    pixels[cell] = colour;
    if (cell < first) first = cell;
    if (cell > last) last = cell;
  };
  const plain = (rank: number): number => rank < taken ? visited : rank < reached ? frontier : open;

  let [tip, state] = chainOf(frame);
  let oldTip = -1;
  if (shown?.replay === replay) {
    const end = Math.max(reached, shown.reached);
    for (let rank = Math.max(0, Math.min(taken, shown.taken) - 1); rank < end; rank++) {
      put(rank, plain(rank));
    }
    const [before, stateBefore] = chainOf(shown);
    oldTip = before;
    if (stateBefore !== state) {
      for (; oldTip >= 0; oldTip = parent[oldTip]) put(oldTip, plain(oldTip));
    }
  } else {
    paintPlain(pixels, palette, frame);
    [first, last] = [0, pixels.length - 1];
  }

  // The two chains are the same above the cell where they meet.
  const colour = palette[state];
  while (tip !== oldTip) {
    if (oldTip > tip) {
      put(oldTip, plain(oldTip));
      oldTip = parent[oldTip];
    } else {
      put(tip, colour);
      tip = parent[tip];
    }
  }
  if (tip >= 0) put(tip, colour);
  if (taken > 0 && !frame.done) put(taken - 1, palette.current);
  return [first, last];
}

/** The stack or the path found: both run along parent links, from this rank to the start. */
function chainOf({ replay, taken, reached, done }: Frame): [tip: number, state: CellState] {
  if (done) return [replay.steps === null ? -1 : taken - 1, "path"];
  return [replay.algorithm === "dfs" ? reached - 1 : -1, "frontier"];
}

function paintPlain(pixels: Uint32Array, palette: Palette, frame: Frame): void {
  const { taken, reached, replay: { order, maze: { walls } } } = frame;
  // Looked up rather than chosen, because a branch on a maze's walls is mispredicted half the time.
  const ground = Uint32Array.of(palette.open, palette.wall);
  const { visited, frontier } = palette;
  for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = ground[walls[cell]];
  for (let rank = 0; rank < reached; rank++) {
    pixels[order[rank]] = rank < taken ? visited : frontier;
  }
}
