import { counted, formatNumber } from "../../../i18n.ts";

export const en = {
  variables: "Variables",
  printed: "Printed",
  programPrinted: "Printed in its own run",
  flooded: "The rest of the output was dropped.",
  cut: (steps: number) =>
    `Only the first ${counted(steps, "step")} were recorded. The verdict is not affected.`,
  topLevel: "top level",
  moreCalls: (count: number) => `${formatNumber("en", count)} more`,
  did: {
    enters: (name: string) => `Entered ${name}.`,
    visits: (cell: string) => `Visited ${cell}.`,
    looked: (cells: string) => `Looked at ${cells}.`,
    queued: (cells: string) => `Queued ${cells}.`,
    again: (cell: string) => `Queued ${cell} again, though it is already waiting.`,
    set: (names: string) => `Changed ${names}.`,
    printed: (text: string) => `Printed “${text}”.`,
    ends: (line: number) => `The run ends at line ${line}.`,
    next: (line: number) => `Line ${line} is next.`,
    leaves: (name: string, line: number) => `Leaving ${name} at line ${line}.`,
    cells: (count: number) => counted(count, "cell"),
  },
  code: "Code",
  rightValues: "Each node shows its right value, and the best play is marked.",
};
