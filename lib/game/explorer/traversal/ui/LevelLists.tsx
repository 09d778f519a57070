import type { JSX } from "preact";
import type { TreeFrame } from "../../../frame.ts";
import { frontierAt, frontierCount } from "../lists.ts";
import { formatNumber, type Lang } from "../../../../i18n.ts";
import { Strip } from "../../../../figure/ui/Strip.tsx";
import { SplitBar } from "../../../ui/SplitBar.tsx";
import { TRAVERSAL_TEXT } from "../text/mod.ts";

/** The state of a breadth-first traversal: each depth's list, and who waits in the current one. */
export function LevelLists({ lang, frame }: { lang: Lang; frame: TreeFrame }): JSX.Element {
  const text = TRAVERSAL_TEXT[lang].levelLists;
  const level = frame.levels[frame.current.length - frame.traversal.root.length];
  return (
    <div class="level-lists">
      <table class="game-table" aria-label={text.title}>
        <thead>
          <tr>
            <th scope="col">{text.depth}</th>
            <th scope="col" colSpan={2}>{text.done}</th>
          </tr>
        </thead>
        <tbody>
          {frame.levels.map((row) => (
            <tr key={row.depth} aria-current={row === level || undefined}>
              <th scope="row">{row.depth}</th>
              <td class="wide-cell">
                <SplitBar
                  total={row.total}
                  parts={{ visited: row.done, frontier: frontierCount(frame, row) }}
                />
              </td>
              <td>{formatNumber(lang, row.done)} / {formatNumber(lang, row.built)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Strip lang={lang} {...frontierAt(lang, frame, level)} room={3} />
    </div>
  );
}
