/** The words that people use for each part of a graph, in names of variables, keys and columns. */
const WORDS = {
  from:
    "from|source|src|start|origin|origen|origem|tail|u|a|frm|first|始点|出発|出発地|起点|元|(node|vertex|city|station|point|v|n|id) ?(1|a)",
  to:
    "to|target|tgt|dst|dest|destination|destino|end|head|v|b|second|終点|到着|到着地|目的地|行き先|先|(node|vertex|city|station|point|v|n|id) ?(2|b)",
  node:
    "id|key|node|vertex|name|label|city|state|station|neighbou?r|next|adj|child|ノード|頂点|名前|都市|駅",
  cost:
    "weights?|costs?|dist|distances?|length|len|w|wt|c|d|value|val|km|miles|time|minutes|duration|price|fare|peso|重み|コスト|距離|時間|費用",
  /** Says nothing about where one can go or at what cost. */
  decoration:
    "id|key|index|no|name|label|title|colou?r|style|font\\w*|penwidth|arrow\\w*|tooltip|description|notes?|comments?|remarks?|memo|group|line|road|street|shape|fillcolor|constraint|minlen|備考",
  oneWay: "directed|digraph|one ?way|有向|有向グラフ|一方通行",
  twoWay: "undirected|bi ?directional|two ?way|both ways|both|無向|無向グラフ|双方向",
  direction: "direction|dir|type",
  heuristic:
    "h|hn|hs|hval\\w*|h\\d|h\\(\\w+\\)|heur\\w*|huer\\w*|estimates?|estimated|sld|straight|ヒューリスティック\\S*|推定\\S*|直線距離",
  coordinates: "pos|positions?|coord\\w*|locations?|xy|x|y|lat\\w*|lon|lng|longitude|座標",
  edges: "edges?|links?|arcs?|roads?|routes?|connections?|flights?|times|辺",
  neighbours: "adj\\w*|neighbou?rs?|children|successors?|隣接\\S*",
  nodes: "nodes?|vertices|vertex|vertexes|vs|v|names?|labels?|cities|stations|ノード|頂点",
  nodeCount:
    "n|v|(n|num|number|no|total)( of)? (nodes|vertices)|(node|vertex) count|nodes|vertices|頂点数",
  maze: "maze|grid|board|迷路",
  forbidden: "blocked|avoid|forbidden|obstacles?|banned|excluded?|removed|broken|通行止め",
  start: "start|starting|source|src|origin|initial|init|begin|root|inicio|スタート|始点|開始|出発",
  goal: "goals?|targets?|dest|dst|destination|end|finish|stop|ゴール|終点|目標|目的地",
  search:
    "bfs|dfs|ucs|dijk\\w*|astar|star|search|path|paths|shortest|greedy|gbfs|route|solve|uniform",
};

export type Term = keyof typeof WORDS;

const patterns = (wrap: (words: string) => string) =>
  Object.fromEntries(
    Object.entries(WORDS).map(([term, words]) => [term, new RegExp(wrap(`(?:${words})`))]),
  ) as Record<Term, RegExp>;
const WHOLE = patterns((words) => `^${words}$`);
const PART = patterns((words) => `(?:^|[ (])${words}(?:$|[ ()])`);

/** `startNode`, `start_node` and `Start Node` are all "start node". */
function spaced(name: string): string {
  if (/^[a-z\d#]{0,200}$/.test(name)) return name;
  return name.slice(0, 200).replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\s_.:,-]+/g, " ").trim()
    .toLowerCase();
}

/** Whether the name is one of the term's words. */
export const is = (term: Term, name: string): boolean => WHOLE[term].test(spaced(name));

/** Whether the name has one of the term's words in it. */
export const has = (term: Term, name: string): boolean => PART[term].test(spaced(name));
