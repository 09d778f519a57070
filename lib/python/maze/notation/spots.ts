/** A maze that is a table of objects, as in a window where each cell is clicked into a wall. */
import { ownName } from "../../judge/entries.ts";
import type { Program } from "../../judge/program.ts";
import { COLS, GOAL, isAxis, MAZE, ROWS, START } from "./names.ts";

const WALL = "(?:barrier|wall|obs|obstacle|block|blocked)";
const MAKES_WALL = new RegExp(`^((make|set|mark)_?(as_?)?)?${WALL}$`, "i");
const WALL_FIELD = new RegExp(`self\\.((?:is_?)?${WALL}) *= *False`, "i");
const FINDS_NEIGHBOURS = /self\.neighbou?rs?\w*\.append/i;
const LINKS_TABLE = /\]\.neighbou?rs?\w*\.append/i;

/**
 * Python that turns `_maze` of 0 and 1 into such a table, and `_start` and `_goal` into two of its
 * objects. Absent if the program has no class for a cell that can be made a wall.
 */
export function spotsFor(program: Program, entry: string): string[] | undefined {
  const { functions } = program.survey;
  for (const { name, parameters } of functions) {
    const [type, method] = name.split(".");
    const wanted = parameters.filter((parameter) => parameter.default === null);
    if (method !== "__init__" || wanted.length < 2 || !isAxis(wanted[0].name)) continue;
    const methods = functions.filter((each) => each.name.startsWith(`${type}.`));
    const called = (found?: typeof functions[0]): string | undefined =>
      found && `_spot.${ownName(found.name)}(${found.parameters.length > 0 ? "_spots" : ""})`;
    const field = program.textOf(name).match(WALL_FIELD)?.[1];
    const maker = methods.find((each) => MAKES_WALL.test(ownName(each.name)) && !each.returns[""]);
    const makeWall = called(maker) ?? (field && `_spot.${field} = True`);
    if (!makeWall) continue;
    const linking = methods.find((each) =>
      FINDS_NEIGHBOURS.test(program.textOf(each.name)) && !program.calls(entry, each.name)
    );
    const linker = functions.find((each) =>
      !each.name.includes(".") && LINKS_TABLE.test(program.textOf(each.name)) &&
      !program.calls(entry, each.name) && each.name !== entry
    );
    const linked = linker?.parameters.map(({ name }) => MAZE.test(name) ? "_spots" : "len(_maze)");
    const rest = wanted.slice(2).map(({ name }) =>
      /row|total/i.test(name) || /col/i.test(name) && !/colou?r/i.test(name) ? "len(_maze)" : "10"
    );
    const globals = new Set(
      [...methods, program.definition(entry)!, ...program.calledBy(entry)]
        .flatMap((each) => each.globals),
    );
    const set = (role: RegExp, value: string): string[] =>
      [...globals].filter((each) =>
        role.test(each) && !program.definition(each) && !program.source.includes(`${each}(`)
      )
        .map((each) => `globals()["${each}"] = ${value}`);
    const named = (role: RegExp): RegExp =>
      new RegExp(`^(?:${role.source})(_?(node|box|spot|cell))?$`, "i");
    return [
      ...[ROWS, COLS].flatMap((side) =>
        set(new RegExp(`(?=.*(row|col))${side.source}`, "i"), "len(_maze)")
      ),
      "_spots = [[] for _ in _maze]",
      "for _r, _row in enumerate(_maze):",
      "  for _c, _wall in enumerate(_row):",
      `    _spots[_r].append(_spot := ${type}(${["_r", "_c", ...rest].join(", ")}))`,
      `    if _wall: ${makeWall}`,
      "_start, _goal = _spots[_start[0]][_start[1]], _spots[_goal[0]][_goal[1]]",
      ...set(named(MAZE), "_spots"),
      ...set(named(START), "_start"),
      ...set(named(GOAL), "_goal"),
      ...linking ? [`for _spot in sum(_spots, []): ${called(linking)}`] : [],
      ...linker ? [`${linker.name}(${linked})`] : [],
    ];
  }
}
