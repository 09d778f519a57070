/** The parts of the lab that a tree in its own order does not need for its first frame. */
import { answeringOf } from "../../by_hand/ui/answering.ts";
import { reorder } from "../../reorder.ts";
import { solveInput } from "../solve_input.ts";

const LATER = { answeringOf, reorder, solveInput };

export type Later = typeof LATER;
export default LATER;
