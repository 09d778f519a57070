import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { colourOf } from "../../../../figure/palette.ts";
import type { Theme } from "./colours.ts";

export interface Surface {
  width: number;
  height: number;
  theme?: Theme;
}

/** A canvas's size in CSS pixels and the colours that apply to it, as they change. */
export function useSurface(canvas: RefObject<HTMLCanvasElement>): Surface {
  const surface = useSignal<Surface>({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const element = canvas.current!;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      surface.value = { ...surface.peek(), width: width || 1, height: height || 1 };
    };
    const readTheme = (): void => {
      const scheme = dark.matches ? "dark" : "light";
      const theme: Theme = (token) => colourOf(token, scheme);
      surface.value = { ...surface.peek(), theme };
    };
    const sizes = new ResizeObserver(measure);
    const dark = matchMedia("screen and (prefers-color-scheme: dark)");
    sizes.observe(element);
    dark.addEventListener("change", readTheme);
    // A browser short of memory may empty its canvases. A new theme has everything painted again.
    element.addEventListener("contextrestored", readTheme);
    measure();
    readTheme();
    return () => {
      sizes.disconnect();
      dark.removeEventListener("change", readTheme);
    };
  }, []);
  return surface.value;
}
