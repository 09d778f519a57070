/** What people call things. A name only suggests what to try; the answers decide. */

export const MAZE = /maze|grid|board|field|map|mat(rix)?|lab[ey]|meiro|graph|arr|迷路|^[amg]$/i;
export const HAS_WALLS = /maze|wall|obstac|block|lab[eiy]ri|labiry|meiro|迷路|迷宫|미로|壁/i;
export const HAS_GOAL = /goal|dest(?!roy)|\bend\b(?! *= *["'])|exit(?!\()|ゴール/i;
export const GRAPH = /gra(ph|fo)|adj|^g$/i;
export const WALLS = /wall|obstac|barrier|block/i;
export const DEEPEST = /depth_?limit|^max_?depth\d?$/i;
export const MARKS = /visit|seen|^vis$|used|explored|訪問/i;
export const SCREEN =
  /^(draw\w*|win|window|\w*screen|stdscr|canvas|ax|master|root|surface|\w*callback|clock|pen)$/i;
export const START =
  /start|src|source|begin|orig[ie][nm]|entr|init|inici|depart|debut|partida|anfang|スタート|開始|始点|^s_?[rcxyijhw]?$|^[xy]_?s$/i;
export const GOAL =
  /goal|end|exit|target|dest|dst|finish|^fin|meta|objec?ti[fv]|sa[li]+da|sortie|arrive|ziel|[lh]egada|ゴール|出口|終点|目的地|^[egt]_?[rcxyijhw\d]?$|^[xy]_?[egt]$/i;
export const AXIS =
  /(row|col|column|^[a-z]?[rcxyijhw][012]?|_[rcxyij]|^[lf]$|fila|linha|ligne|col[ou]\w*n+[ae]|^[xy][segt]|^([xy]|row|col)_?(start|src|end|goal|dest|pos|cur)\w*)$/i;
export const ROWS =
  /^(h|n|r|alto|filas|linhas|lignes|zeilen|dim|(n_?|num_?|total_|maze_|grid_|map_|board_)?(rows?|height|size))$/i;
export const COLS =
  /^(w|m|c|ancho|colum?nas|colonnes|spalten|(n_?|num_?|total_|maze_|grid_|map_|board_)?(col(umn)?s?|width))$/i;
export const ALGORITHM =
  /bfs|dfs|breadth|depth_?first|a[ _-]?star|a\*|dijk|ucs|greedy|best_?first/i;
export const PLAIN_ALGORITHM = /^(bfs|dfs|a[ _-]?(\*|star)|dijkstra|ucs|greedy)$/i;
export const SEARCH =
  /bfs|dfs|search|solve|resol|short|path|reach|escape|find|dist|step|star|dijk|route|walk|moves/i;

/** Whether a name is that of a row or a column, as `x`, `sr` and `startRow` are. */
export function isAxis(name: string): boolean {
  return AXIS.test(name) || /[a-z][RCXY]$/.test(name);
}

/** Code without its comments and docstrings. */
export function bareCode(code: string): string {
  return code.replace(/("""|''')[^]*?\1|(["']).*?\2|#.*/g, (found, _, quote) => quote ? found : "");
}

/** Whether a function is named after an algorithm, or is the search of a class that is. */
export function namesAlgorithm(entry: string): boolean {
  const [method, owner = ""] = entry.split(".").reverse();
  return ALGORITHM.test(method) ||
    ALGORITHM.test(owner) && /^(solve|search|run|find_?path)$/i.test(method);
}
