/** What can be asked of any search, in a maze or in a graph. */
import type { Lang } from "../../i18n.ts";
import type { Subject } from "../../search/format.ts";
import { entryTakenAt, type Frame, type Replay, stepTaken } from "../../search/frame.ts";
import { frameAt, frontierEntries, stepAdded } from "../../search/replay.ts";
import { judgeOrder, sameList } from "../lists.ts";
import { RIGHT, type Verdict, wrong } from "../question.ts";
import type { Narrator } from "./narrator.ts";
import { FRONTIER_QUESTION_TEXT } from "./text/mod.ts";

/** The steps after `from`, up to and including `to`. */
export function stepsBetween(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, place) => from + place + 1);
}

export function nodesTaken(replay: Replay, from = 0, to = replay.taken): number[] {
  return stepsBetween(from, to).map((step) => replay.order[entryTakenAt(replay, step)]);
}

export function queuedNodes(frame: Frame): number[] {
  return Array.from(frontierEntries(frame), (entry) => frame.replay.order[entry]);
}

/** A search under question, with what is needed to speak of it. */
export interface Asked {
  lang: Lang;
  replay: Replay;
  subject: Subject;
  narrator?: Narrator;
}

export function narrateSteps(asked: Asked, from: number, to: number): string[] {
  const { lang, replay, subject, narrator } = asked;
  return stepsBetween(from, to)
    .flatMap((step) => narrator?.narrateStep(lang, frameAt(replay, step), subject).sentence ?? []);
}

/** Judges a list of the nodes taken after step `from`, up to step `to`. */
export function judgeTaken(asked: Asked, from: number, to: number, given: number[]): Verdict {
  const { lang, replay, subject, narrator } = asked;
  const whyNot = (node: number, place: number): string =>
    narrator?.explainPick(lang, frameAt(replay, from + place), node, subject) ?? "";
  return judgeOrder(lang, given, nodesTaken(replay, from, to), whyNot);
}

/** Judges the queue of a breadth-first search after `step`. */
export function judgeQueue(
  { lang, replay, subject }: Asked,
  step: number,
  given: number[],
): Verdict {
  const text = FRONTIER_QUESTION_TEXT[lang];
  const { name } = subject;
  const queueAt = (step: number): number[] => queuedNodes(frameAt(replay, step));
  const key = queueAt(step);
  if (sameList(given, key)) return RIGHT;
  if (sameList(given, key.toReversed())) return wrong(text.backwards);
  const other = [step - 1, step + 1].find((near) => sameList(given, queueAt(near)));
  if (other && given.length > 0) return wrong(text.otherStep(other, step));

  const entryOf = (node: number): number => replay.order.indexOf(node);
  const added = (node: number): number => stepAdded(replay, entryOf(node));
  const adder = (node: number): string => name(replay.order[replay.parent[entryOf(node)]]);
  for (const [place, node] of given.entries()) {
    if (given.indexOf(node) < place) return wrong(text.twice(name(node)), node);
    if (key.includes(node)) continue;
    const taken = entryOf(node) < 0 ? Infinity : stepTaken(replay, entryOf(node));
    return wrong(
      taken <= step ? text.gone(name(node), taken) : text.notYet(name(node), step),
      node,
    );
  }
  const missing = key.find((node) => !given.includes(node));
  if (missing !== undefined) {
    return wrong(text.missing(name(missing), added(missing), adder(missing)), missing);
  }
  const place = key.findIndex((node, place) => node !== given[place]);
  const [first, second] = [key[place], given[place]];
  return wrong(
    added(first) < added(second)
      ? text.older(name(first), added(first), name(second), added(second))
      : text.sameStep(name(first), name(second), adder(first)),
    second,
  );
}
