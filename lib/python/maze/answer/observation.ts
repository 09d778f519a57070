/** A probe, with what the program made of it. */
import type { Outcome } from "../../harness.ts";
import type { Probe } from "../cases.ts";
import type { Parts } from "./claim.ts";

export interface Observation extends Probe {
  outcome: Outcome;
  parts: Parts;
}
