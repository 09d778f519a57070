/**
 * A teacher's secret opens the key. What students get is derived from it by a one-way hash, so no
 * address of theirs leads back. Links and printed sheets depend on this, so it never changes.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const BYTES = 10;

/** Whether text has the form of a secret, which is also that of the sheets' id. */
export const isWhole = (text: string): boolean =>
  text.length === 2 * BYTES && /^[\da-f]+$/.test(text);

export const freshSecret = (): string => bytesToHex(randomBytes(BYTES));

const derive = (use: string, secret: string): string =>
  bytesToHex(sha256(utf8ToBytes(`${use}/${secret}`)).slice(0, BYTES));

export const sheetsIdOf = (secret: string): string => derive("sheets", secret);

/** Six digits, like any fresh seed. They say nothing of the sheets' questions. */
export function linkSeedOf(secret: string): string {
  return `${100_000 + parseInt(derive("link", secret).slice(0, 8), 16) % 900_000}`;
}
