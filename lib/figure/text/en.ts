export const en = {
  copy: { idle: "Copy", copied: "Copied", failed: "Could not copy" },
  frame: {
    lab: "Open in the lab",
    share: "Share",
    notLoaded: "Part of this page did not load. Check your connection and reload.",
  },
  player: {
    first: "Go to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "Go to the end",
    step: "Step",
    speed: "Speed in steps a second",
    perSecond: "/s",
  },
  listing: {
    language: "Programming language",
    code: "Code",
    whole: "Whole file",
    run: "Run",
    more: "All the code",
    less: "Less code",
  },
  hiddenLines: (count: string) => `lines left out: ${count}`,
  strip: { empty: "empty", hidden: (count: string) => `${count} more` },
};
