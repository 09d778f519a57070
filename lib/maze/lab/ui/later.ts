/** The parts of the lab that one plain search does not need for its first frame. */
import { explainPick } from "../../predict.ts";
import { narrateRace } from "../../race.ts";
import { searchMaze } from "../../search.ts";
import { MazeRace } from "../../ui/MazeRace.tsx";
import { SearchTree } from "../../ui/SearchTree.tsx";
import { cellStory } from "../cell_story.ts";

const LATER = { cellStory, explainPick, MazeRace, narrateRace, searchMaze, SearchTree };

export type Later = typeof LATER;
export default LATER;
