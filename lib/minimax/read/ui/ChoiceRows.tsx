import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { Choice } from "../../../import/ui/Choice.tsx";
import type { Turn } from "../../search.ts";
import { MINIMAX_TEXT } from "../../text/mod.ts";
import { TREE_IMPORT_TEXT } from "../text/mod.ts";
import type { Choices, TreeResult } from "../types.ts";

const LEVELS: Turn[][] = [
  ["max", "min"],
  ["max", "chance"],
  ["max", "min", "chance"],
  ["max", "chance", "min", "chance"],
];

interface Props {
  lang: Lang;
  result: TreeResult;
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** The question that is open, or else each thing that was inferred, to change with one press. */
export function ChoiceRows({ lang, result, choices, onChoose }: Props): JSX.Element {
  const text = TREE_IMPORT_TEXT[lang];
  const { turns } = MINIMAX_TEXT[lang];
  const { trees, tree, shapes = [], shape, root } = result.reading;
  const asked = result.status === "ask" ? result.question.code : undefined;
  const first = result.status === "read" ? result.tree.kind : undefined;

  function row<Code extends keyof Choices>(
    code: Code,
    isShown: boolean,
    options: [Choices[Code], string][],
    value: Choices[Code],
    note?: string | false,
  ): JSX.Element | false {
    // What was chosen for one tree does not hold for another.
    const kept = code === "tree" ? {} : choices;
    return (asked === code || isShown) && (
      <Choice
        {...{ options, value, note }}
        name={code}
        label={text.names[code]}
        onChange={(option) => onChoose({ ...kept, [code]: option })}
      />
    );
  }

  return (
    <>
      {row(
        "tree",
        trees.length > 1,
        trees.map(({ name, line }, at) => [at, text.candidate(name, line)]),
        tree,
      )}
      {row(
        "shape",
        shapes.length > 1,
        shapes.map((each) => [each, each.length > 1 ? each.join(" × ") : text.oneLevel(each[0])]),
        shape,
      )}
      {row(
        "pairsAreChances",
        "pairsAreChances" in choices,
        [[true, text.pairs.chances], [false, text.pairs.leaves]],
        choices.pairsAreChances,
      )}
      {row(
        "levels",
        "levels" in choices,
        LEVELS.map((levels) => [levels, levels.map((turn) => turns[turn]).join(" → ")]),
        choices.levels,
      )}
      {row(
        "rootIsMax",
        first === "max" || first === "min",
        [[true, turns.max], [false, turns.min]],
        first && first === "max",
        root?.source === "usual"
          ? text.usualRoot
          : root?.source === "text" && text.statedRoot(root.line),
      )}
    </>
  );
}
