// @ts-types="@types/negotiator"
import Negotiator from "negotiator";
import { type Lang, LANGS } from "../i18n.ts";

function negotiator(req: Request, header: string): Negotiator {
  return new Negotiator({ headers: { [header]: req.headers.get(header) ?? "" } });
}

export function preferredLang(req: Request): Lang {
  return negotiator(req, "accept-language").language([...LANGS]) as Lang ?? LANGS[0];
}

/** The first of `offered` that the request accepts. */
export function acceptedEncoding<Name extends string>(
  req: Request,
  offered: Name[],
): Name | undefined {
  const accepted = negotiator(req, "accept-encoding").encodings(offered);
  return offered.find((name) => accepted.includes(name));
}
