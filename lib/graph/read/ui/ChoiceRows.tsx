import type { JSX } from "preact";
import type { Lang } from "../../../i18n.ts";
import { Choice } from "../../../import/ui/Choice.tsx";
import { exactCost } from "../../graph.ts";
import { EndField } from "../../ui/EndField.tsx";
import { GRAPH_IMPORT_TEXT } from "../text/mod.ts";
import type { Candidate, Choices, Question, Reading } from "../types.ts";

interface Props {
  lang: Lang;
  reading: Reading;
  question?: Question;
  choices: Choices;
  onChoose(choices: Choices): void;
}

function describeCandidate(lang: Lang, { name, line, manner }: Candidate): string {
  const text = GRAPH_IMPORT_TEXT[lang];
  const how = manner.code === "matrix"
    ? text.matrix(manner.noEdge.map(exactCost).join(", "))
    : manner.code === "costColumn"
    ? text.costColumn(manner.name)
    : text.manners[manner.code];
  return text.place(name, line, how);
}

/** Each thing that the text was taken to mean, where one press changes it. */
export function ChoiceRows({ lang, reading, question, choices, onChoose }: Props): JSX.Element {
  const text = GRAPH_IMPORT_TEXT[lang];
  const { graph: { nodes }, candidates, tables, start, goals } = reading;
  /** While a choice is being asked for, none of its options is shown as taken. */
  function row<Key extends keyof Choices>(
    key: Key,
    code: Question["code"],
    taken: Choices[Key],
    options: [Choices[Key], string][],
  ): JSX.Element {
    return (
      <Choice
        name={key}
        label={text.labels[key as keyof typeof text.labels]}
        options={options}
        value={question?.code === code ? undefined : taken}
        onChange={(value) => onChoose({ ...key === "candidate" ? {} : choices, [key]: value })}
      />
    );
  }
  return (
    <>
      {candidates.length > 1
        ? row(
          "candidate",
          "candidate",
          reading.candidate,
          candidates.map((each, at) => [at, describeCandidate(lang, each)]),
        )
        : candidates.length > 0 && <p class="hint">{describeCandidate(lang, candidates[0])}</p>}
      {candidates.length > 0 &&
        row("directed", "direction", reading.directed, [[false, text.twoWay], [true, text.oneWay]])}
      {tables.length > 0 && row("heuristic", "heuristic", reading.heuristic, [
        ...tables.map(({ name, line }, at): [number, string] => [at, text.table(name, line)]),
        [-1, text.noTable],
      ])}
      {candidates.length > 0 && (
        <div class="graph-fields">
          <EndField
            {...{ lang, nodes }}
            end="start"
            label={text.start}
            value={start === undefined ? undefined : [start]}
            onChange={([start]) => onChoose({ ...choices, start })}
          />
          <EndField
            {...{ lang, nodes }}
            end="goal"
            label={text.goal}
            value={goals}
            onChange={(goal) => onChoose({ ...choices, goal })}
          />
        </div>
      )}
    </>
  );
}
