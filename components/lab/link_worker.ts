import { writeLink } from "../../lib/maze/link/mod.ts";
import type { Maze } from "../../lib/maze/maze.ts";

addEventListener("message", ({ data }: MessageEvent<Maze>) => postMessage(writeLink(data)));
