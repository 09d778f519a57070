/** Links and stored values that are mostly sound, and sometimes damaged or junk. */
import * as fc from "fast-check";
import { writeLink } from "../../lib/maze/link/mod.ts";
import { anyMaze, SEEDED } from "./mazes.ts";
import { memoryStore } from "./storage.ts";

export const holds = (name, ...property) =>
  Deno.test(name, () => fc.assert(fc.asyncProperty(...property), SEEDED));

const junk = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.nat(20).map(String),
  fc.constantFrom("-1", "1.5", "1e9", "9".repeat(400), "２", "__proto__", "constructor", "\ud800"),
);
const mangled = (sound) =>
  fc.tuple(sound, fc.nat(), fc.nat(3), fc.string({ maxLength: 2 })).map(([text, at, cut, extra]) =>
    text.slice(0, at % text.length) + extra + text.slice(at % text.length + cut)
  );
export const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 4 }, mangled(sound), junk);
export const word = (...words) => mostly(fc.constantFrom(...words));
export const link = mostly(anyMaze.map((maze) => writeLink(maze).value));

const number = fc.oneof({ arbitrary: fc.nat(), weight: 6 }, fc.jsonValue({ maxDepth: 1 }));
const entry = fc.record({ name: word("a"), grid: link, rows: number, cols: number, time: number });
export const stored = (fields) =>
  fc.oneof(fc.jsonValue(), fc.record({ version: fc.constantFrom(1, 1, 2, "1"), ...fields }));
export const holding = (key, value) => memoryStore({ [`tansaku.${key}`]: JSON.stringify(value) });
export const shelf = stored({ mazes: fc.array(fc.oneof(entry, fc.jsonValue({ maxDepth: 1 }))) });
