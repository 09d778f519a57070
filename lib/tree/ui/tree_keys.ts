/** A node and those one key away from it. */
export interface Kin<Node> {
  node: Node;
  root: Node;
  /** Left out for the root. */
  parent?: Node;
  /** Itself among them. */
  siblings: readonly Node[];
  children: readonly Node[];
}

/** By the way that a tree grows, the keys to the parent, a child, and the siblings on each side. */
const ARROWS = {
  right: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
  down: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
};

/** The node that a key leads to: the same one at an edge, and none for any other key. */
export function nodeAfterKey<Node>(
  key: string,
  grows: keyof typeof ARROWS,
  { node, root, parent, siblings, children }: Kin<Node>,
): Node | undefined {
  const [arrow, place] = [ARROWS[grows].indexOf(key), siblings.indexOf(node)];
  if (arrow < 0) return key === "Home" ? root : undefined;
  return [parent, children[0], siblings[place - 1], siblings[place + 1]][arrow] ?? node;
}
