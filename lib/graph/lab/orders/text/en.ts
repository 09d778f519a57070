export const en = {
  pre: ["Pre-order", "a node when its call begins"],
  in: ["In-order", "a node between its left and right subtrees"],
  post: ["Post-order", "a node when its call returns"],
  notBinary:
    "In-order needs a binary tree, with each child drawn to the left or the right of its parent and the left one tried first.",
};
