import type { ComponentChildren, JSX } from "preact";
import { type Lang, messages } from "../../lib/i18n.ts";
import { sceneAt, type Trace } from "../../lib/trace/trace.ts";
import { codeLanguage } from "../figure/ListingView.tsx";
import { Strip } from "../figure/Strip.tsx";
import { Variables } from "../figure/Variables.tsx";

const TEXT = messages({
  en: { stack: "Call stack", hint: "oldest → newest" },
  ja: { stack: "コールスタック", hint: "古い → 新しい" },
});

interface Props {
  lang: Lang;
  trace: Trace;
  step: number;
}

/** The variables and the call stack. Every row that the run will need is there from the start. */
export function TraceState({ lang, trace: { tree, moments }, step }: Props): JSX.Element {
  const { variables = {}, stack = [] } = moments[step];
  const { states } = sceneAt(moments, step);
  const rows = Object.keys(Object.assign({}, ...moments.map((moment) => moment.variables)));

  const spell = (name: string): string =>
    codeLanguage.value === "python" ? name : name.replace(/_(.)/g, (_, at) => at.toUpperCase());

  /** A node's letter takes the colour that the node has in the picture. */
  const withChips = (value: string): ComponentChildren =>
    value.split(/\b([A-Z])\b/).map((part, place) => {
      const node = tree.nodes.find((node) => tree.names?.[node] === part);
      return node === undefined
        ? part
        : <span key={place} class={`chip ${states[node] ?? ""}`}>{part}</span>;
    });

  return (
    <div class="trace-state">
      {rows.length > 0 && (
        <Variables values={rows.map((name) => [spell(name), withChips(variables[name] ?? "–")])} />
      )}
      {moments.some((moment) => moment.stack) && (
        <Strip
          lang={lang}
          label={TEXT[lang].stack}
          hint={TEXT[lang].hint}
          length={stack.length}
          entry={(place) => ({
            text: stack[place],
            state: place === stack.length - 1 ? "current" : "frontier",
          })}
        />
      )}
    </div>
  );
}
