/** Searches that fall short on purpose have the code of a slip. Only their words tell them from one. */
import type { Program } from "../judge/program.ts";
import { ALGORITHM } from "./notation/names.ts";

/** These are right to go the long way, to stop short, or to circle an island for ever. */
const WALKS =
  /hill.?climb|wall.?follow|(right|left).hand (rule|wall)|random.?(walk|mouse)|beam.?search|local (optim|minim|maxim)|(ascenso de|subida de) (colina|encosta)|mano (derecha|izquierda)|山登り|[右左]手[法の]|爬山|局所[最解]|[좌우]수법/i;
const FORBIDS =
  /\b(only|never|can(no|')?t|can not|may not|not allowed|no puede|s[oó]lo|não pode|apenas|somente|seulement|ne peut pas|nur|nicht|nie)\b|のみ|だけ|[めけれきべ]ない|禁止|只能|不能|없/i;
const MOVING =
  /\b(move|go|walk|climb|step|mov|subir|bajar|puede|pode|peut|darf|kann)|[進動行移走]|이동/i;
const WAYS = [
  /\b(up(wards?)?|north|arriba|subir|cima|(re)?monter|haut|oben)\b|上|위/i,
  /\b(down(wards?)?|south|abajo|bajar|baixo|descendre|bas|unten)\b|下|아래/i,
  /\b(left|west|izquierda|esquerda|gauche|links)\b|左|왼/i,
  /\b(right|east|derecha|direita|droite|rechts)\b|右|오른/i,
];
const PROSE = /("""|''')[^]*?\1|^ *#.*/gm;

/** Beside a named search, a walk that is spoken of elsewhere in the program is another function. */
export function namesWalk(program: Program, entry: string): boolean {
  return WALKS.test(ALGORITHM.test(program.source) ? program.reachOf(entry) : program.source);
}

/** Whether a comment forbids one of the four moves, or allows only three. */
export function forbidsMove({ source }: Program): boolean {
  const sentences = source.match(PROSE)?.flatMap((text) => text.split(/[\n.。:;：]/)) ?? [];
  return sentences.some((text) =>
    FORBIDS.test(text) && MOVING.test(text) && WAYS.filter((way) => way.test(text)).length % 2 === 1
  );
}
