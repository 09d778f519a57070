import { messages } from "../../../../i18n.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export const MINIMAX_PAGE_TEXT = messages({ en, ja });
