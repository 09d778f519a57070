import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { type Dealt, randomOf } from "../deal.ts";
import type { Narrator } from "../frontier/narrator.ts";
import type { Kind } from "../kinds.ts";
import type { Maker, Question } from "../question.ts";

export interface PictureProps<Shown> {
  lang: Lang;
  shown: Shown;
  /** The cells or nodes that the reader's answer names, in order. */
  picks?: number[];
  /** The one that a wrong answer's explanation is about. */
  fault?: number;
  onPick?(item: number): void;
  /** A bare drawing, for a printed sheet. */
  paper?: boolean;
}

/** All of one topic, which is fetched when its first question comes up. */
export interface TopicView<Shown = unknown> {
  questions: Partial<Record<Kind, Maker<Shown>>>;
  Picture(props: PictureProps<Shown>): JSX.Element;
}

export function questionOf(
  lang: Lang,
  view: TopicView,
  dealt: Dealt,
  narrator?: Narrator,
): Question {
  return view.questions[dealt.kind]!(randomOf(dealt), lang, narrator);
}
