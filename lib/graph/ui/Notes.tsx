import type { JSX } from "preact";
import { textWidth } from "../geometry.ts";
import type { Point } from "../graph.ts";

export interface Note {
  key: number;
  at: Point;
  text: string;
}

/** From the middle of a note to its baseline. */
const BASELINE = 4.5;

function plateOf({ at: [x, y], text }: Note): string {
  const flat = Math.round(textWidth(text) * 0.9 - 8);
  return `M${x - flat / 2} ${y - 7}h${flat}q5 0 5 5v4q0 5-5 5h${-flat}q-5 0-5-5v-4q0-5 5-5z`;
}

/** Small writing on plates that hide the edges behind it. A seek may change hundreds at once. */
export function Notes({ notes, colour }: { notes: Note[]; colour: string }): JSX.Element | null {
  return notes.length === 0
    ? null
    : (
      <g font-size="12.5" fill={`var(--${colour})`} text-anchor="middle" pointer-events="none">
        <path d={notes.map(plateOf).join("")} fill="var(--surface)" fill-opacity=".85" />
        {notes.map(({ key, at: [x, y], text }) => (
          <text key={key} x={x} y={y + BASELINE}>{text}</text>
        ))}
      </g>
    );
}
