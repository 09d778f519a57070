import type { ComponentChildren, JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { CodeLines } from "../../listing/ui/CodeLines.tsx";
import { FIGURE_TEXT } from "../text/mod.ts";
import { Figure, type FrameProps } from "./Figure.tsx";
import { ListingView } from "./ListingView.tsx";
import { PlayerControls } from "./PlayerControls.tsx";
import type { Scene } from "./scene.ts";
import { Strip } from "./Strip.tsx";
import { Variables } from "./Variables.tsx";

interface Props extends FrameProps {
  scene(step: number): Scene;
  /** What changes the input, shown first. */
  controls?: ComponentChildren;
  /** The scene's pictures, lists and values in an arrangement of the figure's own. */
  view?: JSX.Element;
  /** The key to the colours. */
  legend?: ComponentChildren;
  /** The run's longest lists and values. Their room is kept, so that no step moves the player. */
  fullest?: Scene;
  /** The picture takes the whole width, with the lists under it. */
  broad?: boolean;
}

function SceneState({ lang, scene }: { lang: Lang; scene: Scene }): JSX.Element {
  const { values = [], lists = [], chips = {} } = scene;
  const withChips = (text: string): ComponentChildren =>
    text.split(/\b/).map((word, place) =>
      Object.hasOwn(chips, word)
        ? <span key={place} class={`chip ${chips[word]}`}>{word}</span>
        : word
    );
  return (
    <>
      {values.length > 0 && (
        <Variables values={values.map(([name, text]) => [name, withChips(text)])} />
      )}
      {lists.map((list, place) => <Strip key={place} lang={lang} {...list} />)}
    </>
  );
}

/** Lays a figure's scene out for any screen. Its children follow the scene's lists. */
export function StepFigure(props: Props): JSX.Element {
  const { lang, player, controls, view, fullest } = props;
  const scene = props.scene(player?.step ?? 0);
  const { pictures = [], code, sentence = "" } = scene;
  const layout = code ? "with-code" : props.broad ? "broad" : "beside";
  return (
    <Figure {...props} wide={!!code}>
      {controls && <div class="scene-controls row">{controls}</div>}
      <div class={`scene ${layout}`}>
        <div class="scene-pictures">
          {view ?? pictures.map(({ label, view }, place) => (
            <div key={place}>
              {label && <p class="label">{label}</p>}
              {view}
            </div>
          ))}
        </div>
        {code && ("listing" in code ? <ListingView lang={lang} {...code} /> : (
          <div class="listing">
            <CodeLines label={FIGURE_TEXT[lang].listing.code} {...code} />
          </div>
        ))}
        {player && <PlayerControls lang={lang} player={player} sentence={sentence} />}
        <div class="scene-state stack">
          {!player && sentence && <p class="sentence tall" role="status">{sentence}</p>}
          {!view && (scene.lists || scene.values) && (
            <div class={fullest ? "scene-lists steady" : "scene-lists"}>
              <div class="shown">
                <SceneState lang={lang} scene={scene} />
              </div>
              {fullest && (
                <div class="reserved">
                  <SceneState lang={lang} scene={fullest} />
                </div>
              )}
            </div>
          )}
          {props.legend}
          {props.children}
        </div>
      </div>
    </Figure>
  );
}
