export const en = { algorithm: "Algorithm", mode: "Mode", import: "Import", new: "New" };
