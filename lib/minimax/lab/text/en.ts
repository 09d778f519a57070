import { counted, formatNumber } from "../../../i18n.ts";

export const en = {
  title: (algorithm: string, size: string) => `${algorithm}: ${size}`,
  tooLarge: "This tree is too large for a link. Share it as text, from Edit.",
  totals: (value: string, read: number, leaves: number, cuts?: number) =>
    `Value ${value} · ${formatNumber("en", read)} of ${counted(leaves, "leaf", "leaves")} read` +
    (cuts === undefined ? "" : ` · ${counted(cuts, "cut")}`),
  modes: { watch: "Watch", try: "Do it yourself", edit: "Edit" },
  rules: {
    title: "Rules",
    direction: "Direction",
    leftToRight: "Left to right",
    rightToLeft: "Right to left",
    tie: "Cut on a tie (α = β)",
    returns: "A cut node returns",
  },
  ordering: {
    title: "Leaves read, by move order",
    given: "As given",
    best: "Best order",
    worst: "Worst order",
    byValue: { best: "Best move first", worst: "Worst move first" },
  },
};
