import type { JSX } from "preact";
import { TIC_TAC_TOE } from "../../lib/game/ui/lab_positions.tsx";
import type { Lang } from "../../lib/i18n.ts";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";
import EditPanel from "../../lib/minimax/lab/edit/ui/EditPanel.tsx";
import { Lab } from "../../lib/minimax/lab/ui/Lab.tsx";
import LATER from "../../lib/minimax/lab/ui/later.ts";
import TryPanel from "../../lib/minimax/lab/ui/TryPanel.tsx";

/** The minimax lab on a position, another order or another mode, whose first frame needs all its parts. */
export default function WholeMinimaxLab(props: { lang: Lang } & Opening): JSX.Element {
  const lab = (query: string): JSX.Element => (
    <Lab
      lang={props.lang}
      query={query}
      game={TIC_TAC_TOE}
      later={LATER}
      {...{ TryPanel, EditPanel }}
    />
  );
  return <OpenLab class="minimax-stand-in" opening={props} lab={lab} />;
}
