import { FILLER, GLUE } from "../../../source/wording.ts";
import { ROLE_WORDS } from "../vocabulary.ts";

/** What the languages define. */
const BUILT_IN = "def|class|self|cls|if|elif|else|while|not|return|yield|continue|break|pass|" +
  "import|lambda|global|try|except|none|null|nil|true|false|let|var|val|new|void|bool|boolean|" +
  "string|str|float|double|long|auto|public|private|protected|package|using|namespace|std|" +
  "include|struct|typedef|local|func|fun|mut|usize|integer|object|system|out|console|log|cout|" +
  "endl|printf|println|writeline|fmt|arg|init|len|range|enumerate|zip|abs|min|max|inf|math|" +
  "set|dict|tuple|pair|vec|vector|deque|heap|heapq|heappush|heappop|priority|linked|collection|" +
  "numpy|dtype|uint|reshape|nrow|ncol|split|splitlines|strip|lstrip|rstrip|trim|join|dedent|" +
  "textwrap|line|append|appendleft|add|push|pop|popleft|shift|poll|offer|put|back|front|empty|" +
  "has|contain|first|second|fill|copy|reverse|make|export|default|util|iostream|stdio|typing|" +
  "bit|stdc|sys|stdin|stringio|tensor|device|cuda|cat|eos|eof|one|sep";

/** What a plain search of a grid calls its own parts. */
const SEARCH = "visit|seen|explore|frontier|parent|prev|previous|came|next|nxt|cur|curr|node|" +
  "pos|loc|coord|state|dist|distance|score|heuristic|manhattan|star|astar|shortest|reconstruct|" +
  "dir|direction|delta|move|left|right|down|valid|safe|inside|bound|num|idx|index|mat|res|ans|" +
  "sol|tentative|breadth|depth|helper|run|show|display|tall|wide|meiro|calc|construct|total|cost|weight|col|column";

const KNOWN = new RegExp(
  `^(?:\\w{0,2}|(?:${
    [BUILT_IN, SEARCH, FILLER, GLUE, ...Object.values(ROLE_WORDS)].join("|")
  })(?:s|ing|e?d)?)$`,
);

/** Names are often run together, as `openset` and `newr` are. */
function isKnown(word: string): boolean {
  const joins = (at: number): boolean =>
    at > 2 && KNOWN.test(word.slice(0, at)) &&
    (/^[rcxy]$/.test(word.slice(at)) || (word.length - at > 2 && KNOWN.test(word.slice(at))));
  return KNOWN.test(word) || (word.length < 24 && [...word].some((_, at) => joins(at)));
}

/**
 * Whether code has a name that no plain search needs, such as `wrap`, `keys` or `max_fuel`. Such
 * a program may play by rules of its own. `grid` is the grid's name, which can be anything.
 */
export function hasStrangeName(code: string, grid: string): boolean {
  return (code.replace(/\\[nrt]/g, " ").match(/[\p{L}_][\p{L}\w]*/gu) ?? []).some((name) =>
    name !== grid && !KNOWN.test(name.toLowerCase()) &&
    name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+/gu)?.some((word) =>
      !isKnown(word.toLowerCase())
    )
  );
}
