/** Damaged addresses for every route, made from its good ones. */
import type { Random } from "../../lib/random.ts";
import { type RouteRequests, withParameter } from "./costly_requests.ts";

/** Parameters that the good addresses lack. */
const MORE_NAMES =
  "h at start ties test order mode root levels uneven returns tie first opponent board from task again a1 q sheet sheets teacher"
    .split(" ");

const EDGE_VALUES =
  "0 -1 1 1e999 99999999999999999999 0.5 NaN end inf __proto__ constructor %00 %ff %E3%81 % %EF%BC%91 %ED%A0%80 %22%3C%2Fscript%3E , - [] A:1 v1. v2-"
    .split(" ");

/** A maker of addresses for one route, each with one or two things wrong. */
export function malformer({ usual, costly }: RouteRequests, random: Random): () => string {
  const pick = <Item>(items: Item[]): Item => items[random(items.length)];
  const good = [usual, ...Object.values(costly).filter(({ length }) => length < 400)];
  const names = [...new Set(good.join().match(/(?<=[?&])\w+(?==)/g)), ...MORE_NAMES];
  const character = (): string => String.fromCodePoint(32 + random(random(2) ? 95 : 0xd000));
  const junk = (): string =>
    random(2)
      ? pick(EDGE_VALUES)
      : encodeURIComponent(Array.from({ length: random(24) }, character).join(""));
  /** Somewhere after the route's own part of the address. */
  const placeIn = (address: string): number => {
    const first = Math.max(0, address.indexOf("?")) || address.length;
    return first + random(address.length - first + 1);
  };
  const damages = [
    (address: string): string => address.slice(0, placeIn(address)),
    (address: string, at = placeIn(address)): string =>
      address.slice(0, at) + junk() + address.slice(at + random(3)),
    (address: string): string => address.replace(/\/?(\?|$)/, (_, mark) => `/${junk()}${mark}`),
    (address: string): string => withParameter(address, `${pick(names)}=${junk()}`),
    // The first of two values is the one that is read.
    (address: string): string => address.replace(/\?|$/, () => `?${pick(names)}=${junk()}&`),
  ];
  return () => {
    const once = pick(damages)(random(2) ? usual : pick(good));
    return (random(2) ? once : pick(damages)(once)).replace(/^\/ja/, pick(["/ja", "/en"]));
  };
}
