import { pure } from "../../../figure/ui/pure.ts";
import { Segmented } from "../../../figure/ui/Segmented.tsx";
import { Switch } from "../../../figure/ui/Switch.tsx";
import { type Convention, CONVENTIONS } from "../../search.ts";
import { MINIMAX_TEXT } from "../../text/mod.ts";
import { MINIMAX_LAB_TEXT } from "../text/mod.ts";
import type { Lab } from "./use_lab.ts";

/** The points on which textbooks differ. */
export const RulesPanel = pure(({ lab: { lang, view, see } }: { lab: Lab }) => {
  const text = MINIMAX_LAB_TEXT[lang].rules;
  return (
    <section class="lab-options tree-rules" aria-labelledby="rules-title">
      <h2 id="rules-title">{text.title}</h2>
      <div class="row">
        <Segmented
          label={text.direction}
          options={[[false, text.leftToRight], [true, text.rightToLeft]]}
          value={view.rightToLeft}
          onChange={(rightToLeft) => see({ rightToLeft })}
        />
        {view.algo === "alphabeta" && (
          <>
            <Switch
              label={text.tie}
              on={view.cutOnTie}
              onChange={(cutOnTie) => see({ cutOnTie })}
            />
            <label>
              {text.returns}
              <select
                name="returns"
                value={view.returns}
                onChange={({ currentTarget }) =>
                  see({ returns: currentTarget.value as Convention })}
              >
                {CONVENTIONS.map((name) => (
                  <option key={name} value={name}>{MINIMAX_TEXT[lang].conventions[name]}</option>
                ))}
              </select>
            </label>
          </>
        )}
      </div>
    </section>
  );
});
