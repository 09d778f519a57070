import { messages } from "../../../i18n.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export const STAND_IN_TEXT = messages({ en, ja });
