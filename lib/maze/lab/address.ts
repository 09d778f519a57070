import type { Desk } from "../../saved/desk.ts";
import { mazeLabPath } from "../lab_path.ts";
import { type LinkResult, type MazeLink, readLink } from "../link/mod.ts";
import { type LabError, type LabQuery, type LabView, USUAL_VIEW } from "./query.ts";

/** Marks a link whose maze follows `#`, so that losing that part cannot go unnoticed. */
const IN_FRAGMENT = "fragment";

export function gridInFragment({ hash }: URL): string | undefined {
  return new URLSearchParams(hash.slice(1)).get("grid") ?? undefined;
}

export type Opened = LinkResult | { ok: false; error: LabError };

/**
 * The maze that an address names, opened on `desk`. Only an address that names none gives the
 * reader's last maze.
 */
export function openAddress(url: URL, query: LabQuery, desk: Desk): Opened | undefined {
  const { from, fault } = query;
  if (fault) return { ok: false, error: fault };
  const linked = gridInFragment(url) ?? query.grid ?? (from === IN_FRAGMENT ? "" : undefined);
  const saved = desk.open(linked === undefined ? { from: from || undefined } : { linked });
  const grid = linked ?? saved?.versions[0].content;
  if (grid === undefined) return from ? { ok: false, error: { code: "notSaved" } } : undefined;
  const read = readLink(grid);
  if (read.ok || linked !== undefined || from) return read;
}

/**
 * The lab's address for this view of a maze, without its language. While there is no link to the
 * maze, or none short enough, it gives the id that the maze is saved under.
 */
export function labPath(view: LabView, link?: MazeLink, id?: string): string {
  const isUsual = ([key, value]: [string, unknown]): boolean =>
    key !== "algo" && key !== "step" && `${value}` === `${USUAL_VIEW[key as keyof LabView]}`;
  const given = Object.fromEntries(Object.entries(view).filter((entry) => !isUsual(entry)));
  if (link?.place === "query") return mazeLabPath(link.value, given);
  if (!link || id && link.place === "file") return mazeLabPath(undefined, { from: id, ...given });
  return `${mazeLabPath(undefined, { from: IN_FRAGMENT, ...given })}#grid=${link.value}`;
}
