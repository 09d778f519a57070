import { messages } from "../../../i18n.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export const NODE_PANEL_TEXT = messages({ en, ja });
