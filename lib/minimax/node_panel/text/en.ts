export const en = {
  node: (label: string, kind: string) => `${label} (${kind})`,
  previous: "Previous node",
  next: "Next node",
};
