export const en = {
  tooLarge:
    "A worksheet holds a graph of 1 to 26 nodes and up to 60 edges, and a search of up to 26 steps.",
  trace: (algorithm: string, start: string, goal: string) =>
    `${algorithm} from ${start}${
      goal && ` to ${goal}`
    }: fill in a row for each node taken. Some rows may be left over.`,
  path: "The path found:",
  cost: "Its cost:",
  none: "none",
};
