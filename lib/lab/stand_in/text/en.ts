export const en = {
  opening: "Opening the lab…",
  needsScript: "A link of this size needs JavaScript to be drawn.",
};
