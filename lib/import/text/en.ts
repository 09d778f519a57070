import { counted } from "../../i18n.ts";

export const en = {
  box: {
    open: "Open a file",
    clear: "Clear",
    restore: "Bring back the earlier text",
    pasted: "Pasted text",
    notKept: "The browser has no room to keep this text. It will be gone when you leave the page.",
    save: "Save it as a file",
    tooLongToEdit: (length: number) => `${counted(length, "character")}: too long to edit here.`,
  },
  problems: {
    tooLarge: (megabytes: number) => `This is over the limit of ${megabytes} MB.`,
    notUtf8: () =>
      "This file is not UTF-8 text. In Notepad, choose Save As and the encoding UTF-8. " +
      "In Excel, save as “CSV UTF-8”. Or copy its contents and paste them here.",
    unreadable: () => "That file could not be opened.",
  },
  offer: {
    open: {
      maze: "Open it in the maze lab",
      graph: "Open it in the graph lab",
      minimax: "Open it in the minimax lab",
    },
    pasteAgain: "Paste it again there",
  },
  dialog: {
    close: "Back to the lab",
    reading: "Reading…",
    failed: "The reader could not run. Check your connection, then edit the text to try again.",
    line: (line: number) => `Line ${line}`,
    showLine: (line: number) => `Go to line ${line}`,
  },
};
