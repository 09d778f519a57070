/** The most nodes in one answer from `/api/tree`. */
export const MAX_TREE_NODES = 5000;
export const DEFAULT_PLIES = 2;

/** The most nodes in one page from `/api/nodes`. */
export const MAX_PAGE_NODES = 1000;
export const DEFAULT_PAGE_NODES = 50;
