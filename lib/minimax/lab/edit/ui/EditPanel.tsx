import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isPressed } from "../../../../page/ui/is_pressed.ts";
import { Segmented } from "../../../../figure/ui/Segmented.tsx";
import { plainNumber } from "../../../../lab/plain_number.ts";
import { writeAnswers } from "../../../answers.ts";
import { attempt, shortened } from "../../../draft.ts";
import {
  checkTree,
  withChild,
  withChildMoved,
  withLevel,
  withNode,
  withoutChild,
  withProbability,
  withTurn,
} from "../../../edit.ts";
import { describeTreeError } from "../../../errors/describe.ts";
import { writeNumber } from "../../../notation.ts";
import type { Turn } from "../../../search.ts";
import { MINIMAX_TEXT } from "../../../text/mod.ts";
import {
  type GameTree,
  pathTo,
  probabilityOf,
  subtreeOf,
  type TreeNode,
  withPlayersSwapped,
} from "../../../tree.ts";
import { NodeHeading } from "../../../node_panel/ui/NodeHeading.tsx";
import { parseValue } from "../../../values.ts";
import { TREE_EDIT_TEXT } from "../text/mod.ts";
import type { Lab } from "../../ui/use_lab.ts";

interface Props {
  lab: Lab;
  nodes: TreeNode[];
  node: TreeNode;
  onSelect(id: number): void;
  onText(): void;
}

const TURNS = ["max", "min", "chance"] as const;

/** Changes the selected node. The tree is solved again at each key. */
export default function EditPanel(
  { lab: { lang, edits }, nodes, node, onSelect, onText }: Props,
): JSX.Element {
  const [text, { turns, fields }] = [TREE_EDIT_TEXT[lang], MINIMAX_TEXT[lang]];
  const { tree, answers } = edits.draft;
  const { id, kind, parent } = node;
  const place = parent?.children.indexOf(node) ?? 0;
  /** What is being typed, which may not be a value yet. */
  const typing = useSignal<{ field: string; typed: string } | undefined>(undefined);
  const problem = useSignal("");

  /** Entries are kept by node number, so they go when the shape changes. Undo brings them back. */
  function apply(next: GameTree, reshapes?: boolean, gesture?: string): boolean {
    const checked = attempt(() => checkTree(next));
    problem.value = checked.ok
      ? ""
      : describeTreeError(lang, { ...checked.error, line: undefined });
    const change = reshapes && writeAnswers(answers) ? "version" : "edit";
    if (checked.ok) edits.change({ tree: next, answers: reshapes ? {} : answers }, change, gesture);
    return checked.ok;
  }

  /** `change` gives the new tree, or what is wrong with the text. */
  function field(
    name: string,
    label: string,
    value: string,
    change: (typed: string) => GameTree | string,
  ): JSX.Element {
    const key = `${id} ${name}`;
    return (
      <label key={name}>
        {label}
        <input
          name={name}
          autocomplete="off"
          autocapitalize="off"
          enterKeyHint="next"
          value={typing.value?.field === key ? typing.value.typed : value}
          placeholder={name === "name" ? node.label : undefined}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={() => typing.value = undefined}
          onInput={({ currentTarget: { value: typed } }) => {
            typing.value = { field: key, typed };
            const next = change(typed);
            if (typeof next !== "string") apply(next, false, key);
            else problem.value = /^[-+.]?$/.test(plainNumber(typed)) ? "" : next;
          }}
          onKeyDown={(event) => {
            if (!isPressed(event, "Enter")) return;
            const { currentTarget } = event;
            const isLike = (other: TreeNode): boolean => name !== "value" || other.kind === "leaf";
            onSelect((nodes.slice(id + 1).find(isLike) ?? node).id);
            requestAnimationFrame(() => currentTarget.select());
          }}
        />
      </label>
    );
  }

  const button = (
    action: keyof typeof text,
    run: () => void,
    possible: boolean = true,
  ): JSX.Element => (
    <button
      type="button"
      data-action={action}
      aria-disabled={!possible}
      onClick={() => possible && run()}
    >
      {text[action]}
    </button>
  );

  function shift(by: -1 | 1): void {
    const other = parent!.children[place + by];
    apply(withNode(tree, parent!.id, (own) => withChildMoved(own, place, place + by)), true);
    onSelect(by < 0 ? other.id : id + subtreeOf(other).length);
  }

  function addChild(): void {
    const player = pathTo(node).findLast(({ kind }) => kind === "max" || kind === "min");
    const turn = player?.kind === "max" ? "min" : "max";
    apply(withNode(tree, id, (own) => withChild(own, turn)), true);
  }

  return (
    <div class="node-panel stack">
      <NodeHeading lang={lang} node={node} onMove={(by) => onSelect(nodes[id + by]?.id ?? id)} />
      <div class="entry-fields">
        {kind === "leaf" && field("value", fields.value, writeNumber(node.value!), (typed) => {
          const value = parseValue(plainNumber(typed));
          return value === undefined
            ? text.notANumber
            : withNode(tree, id, (own) => ({ ...own, value }));
        })}
        {parent?.kind === "chance" &&
          field("probability", text.probability, writeNumber(probabilityOf(node)), (typed) => {
            const share = parseValue(plainNumber(typed)) ?? NaN;
            return share >= 0 && share <= 1
              ? withNode(tree, parent.id, (own) => withProbability(own, place, share))
              : text.notAProbability;
          })}
        {field("name", text.name, node.name ?? "", (typed) =>
          withNode(tree, id, (own) => ({ ...own, name: shortened(typed) || undefined })))}
      </div>
      <p class="feedback" role="status" data-kind={problem.value ? "wrong" : undefined}>
        {problem.value}
      </p>
      {kind !== "leaf" && (
        <div class="row">
          <Segmented<Turn>
            label={text.turn}
            options={TURNS.map((turn) => [turn, turns[turn]] as const)}
            value={kind}
            onChange={(turn) =>
              apply(withNode(tree, id, (own) =>
                withTurn(own, turn)))}
          />
          {button(
            "level",
            () =>
              apply(withLevel(tree, node.depth, kind)),
            nodes.some((other) =>
              other.depth === node.depth && ![kind, "leaf"].includes(other.kind)
            ),
          )}
        </div>
      )}
      <div class="row">
        {button("add", addChild)}
        {button("remove", () => {
          apply(withNode(tree, parent!.id, (own) => withoutChild(own, place)), true);
          onSelect(parent!.id);
        }, !!parent && (!!parent.parent || parent.children.length > 1))}
        {button("left", () => shift(-1), place > 0)}
        {button("right", () => shift(1), place + 1 < (parent?.children.length ?? 0))}
        {button("swap", () => apply(withPlayersSwapped(tree)))}
        {button("text", onText)}
      </div>
    </div>
  );
}
