/** What people call things. A name only suggests what to try; the answers decide. */

export const MAZE = /maze|grid|board|field|map|mat(rix)?|lab[ey]|meiro|graph|arr|迷路|^[amg]$/i;
export const WALLS = /wall|obstac|barrier|block/i;
export const MARKS = /visit|seen|^vis$|used|explored|訪問/i;
export const START =
  /start|src|source|begin|origin|entr|init|inici|スタート|開始|始点|^s_?[rcxyijhw]?$/i;
export const GOAL =
  /goal|end|exit|target|dest|dst|finish|^fin|meta|ゴール|出口|終点|目的地|^[egt]_?[rcxyijhw]?$/i;
export const AXIS = /(row|col|column|^[a-z]?[rcxyijhw][012]?|_[rcxyij])$/i;
export const ROWS =
  /^(h|n|r|alto|filas|dim|(n_?|num_?|total_|maze_|grid_|map_|board_)?(rows?|height|size))$/i;
export const COLS =
  /^(w|m|c|ancho|columnas|(n_?|num_?|total_|maze_|grid_|map_|board_)?(col(umn)?s?|width))$/i;
export const ALGORITHM = /bfs|dfs|breadth|depth_?first|a_?star|dijk|ucs|greedy|best_?first/i;
export const PLAIN_ALGORITHM = /^(bfs|dfs|a[ _-]?(\*|star)|dijkstra|ucs|greedy)$/i;
export const SEARCH =
  /bfs|dfs|search|solve|resol|short|path|reach|escape|find|dist|step|star|dijk|route|walk|moves/i;

/** Whether a name is that of a row or a column, as `x`, `sr` and `startRow` are. */
export function isAxis(name: string): boolean {
  return AXIS.test(name) || /[a-z][RCXY]$/.test(name);
}

/** Whether code has nothing that could be a test for the edge, and so may rely on walls there. */
export function ignoresEdges(code: string): boolean {
  const bare = code.replace(/->|#\s.*|len\(\w+\) *> *0|while .*/g, "");
  return !/[<>]|\b(if|and|or) .* in range|except/.test(bare);
}

/** Whether code measures a row as well as the maze, which a search of squares need not do. */
export function measuresWidth(code: string): boolean {
  return /len\((\w+\.)*(\w+\[[^\]]+\]|row|line)\)/.test(code);
}
