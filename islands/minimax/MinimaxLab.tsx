import type { JSX } from "preact";
import type { Lang } from "../../lib/i18n.ts";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";
import { Lab } from "../../lib/minimax/lab/ui/Lab.tsx";
import type { Positions } from "../../lib/minimax/lab/ui/use_positions.ts";

const loadGame = async (): Promise<Positions> =>
  (await import("../../lib/game/ui/lab_positions.tsx")).TIC_TAC_TOE;

/** The minimax lab, opened on a link's query. From then on the page's address follows it. */
export default function MinimaxLab(props: { lang: Lang } & Opening): JSX.Element {
  const lab = (query: string): JSX.Element => (
    <Lab lang={props.lang} query={query} game={loadGame} />
  );
  return <OpenLab class="minimax-stand-in" opening={props} lab={lab} />;
}
