import { narrateStep } from "../../search/narration.ts";
import { explainPick } from "../../search/predict.ts";

/** The words about a search's steps. No question needs them until it is answered, so they load late. */
const NARRATOR = { narrateStep, explainPick };
export default NARRATOR;
export type Narrator = typeof NARRATOR;
