import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

/** Steps a second. A run offers only the speeds that suit its length. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 10_000, 100_000];
const USUAL_SECONDS = 20;

/** A snapshot for one render, so a step is never shown against another run's length. */
export interface Player {
  step: number;
  last: number;
  playing: boolean;
  speed: number;
  speeds: number[];
  /** Pauses at a step. The end is sticky: if an edit lengthens the run, the end moves with it. */
  seek(step: number): void;
  /** Pauses some steps later, or earlier if `steps` is negative. */
  move(steps: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

export interface PlayerOptions {
  /** Where the step is kept: a `stepField` of the figure's state. */
  step?: Signal<number>;
  /** Without `step`, the step to open on; `Infinity` is the end. */
  initial?: number;
  /** Steps a second. By default a whole run takes about twenty seconds. */
  speed?: number;
}

/** The one player: it counts from 0 to `last` and knows nothing of what the steps show. */
export function usePlayer(last: number, options: PlayerOptions = {}): Player {
  const own = useSignal(options.initial ?? 0);
  const wanted = options.step ?? own;
  const playing = useSignal(false);
  const chosenSpeed = useSignal(options.speed);
  const speed = chosenSpeed.value ??
    SPEEDS.find((speed) => speed >= Math.max(2, last / USUAL_SECONDS)) ?? SPEEDS.at(-1)!;
  // Events and frames can arrive between renders, so they read the latest values from here.
  const live = useRef({ last, speed });
  live.current = { last, speed };

  const position = (): number => Math.min(wanted.peek(), live.current.last);
  const goTo = (step: number): void => {
    wanted.value = step > 0 && step >= live.current.last ? Infinity : Math.max(0, step);
  };
  const seek = (step: number): void => {
    playing.value = false;
    goTo(step);
  };

  useEffect(() => {
    if (!playing.value) return;
    let before: number | undefined;
    let owed = 1;
    let frame = requestAnimationFrame(function advance(now: number): void {
      if (!playing.peek()) return;
      // Capped, so that coming back to a hidden tab does not skip ahead.
      owed += Math.min(now - (before ?? now), 100) / 1000 * live.current.speed;
      before = now;
      if (owed >= 1) goTo(position() + Math.floor(owed));
      owed %= 1;
      if (position() >= live.current.last) playing.value = false;
      else frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing.value]);

  return {
    step: Math.min(wanted.value, last),
    last,
    playing: playing.value,
    speed,
    speeds: SPEEDS.filter((option) => option <= Math.max(10, last, speed)),
    seek,
    move: (steps) => seek(position() + steps),
    toggle(): void {
      if (!playing.peek() && position() >= live.current.last) goTo(0);
      playing.value = !playing.peek();
    },
    setSpeed: (value) => chosenSpeed.value = value,
  };
}
