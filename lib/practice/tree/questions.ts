import { shuffled } from "../../random.ts";
import { drawUntil, letters } from "../draw.ts";
import { graphLab, type ShownGraph } from "../graph/shown.ts";
import type { KindOf } from "../kinds.ts";
import { judgeOrder, letterNames, listAnswer, sameList } from "../lists.ts";
import { type Maker, wrong } from "../question.ts";
import { type Order, ORDERS, randomTree, traverse, treeAsGraph } from "./binary_tree.ts";
import { TREE_QUESTION_TEXT } from "./text/mod.ts";

const SIZE = 8;

function traversal(order: Order): Maker<ShownGraph> {
  return (random, lang) => {
    const text = TREE_QUESTION_TEXT[lang];
    // All four orders differ, so that following the wrong one can be told from a slip.
    const routes = drawUntil(() => {
      const drawn = randomTree(random, SIZE);
      return new Set(ORDERS.map((each) => `${traverse(drawn, each)}`)).size === ORDERS.length &&
        drawn;
    });
    const names = shuffled(random, letters(SIZE));
    const graph = treeAsGraph(routes, names);
    const key = traverse(routes, order);
    const nameAt = (route: string): string => names[routes.indexOf(route)];
    const listed = (isIn: (route: string) => boolean): string =>
      key.filter((node) => isIn(routes[node])).map((node) => names[node]).join(" ");

    function whyNot(node: number, place: number): string {
      const [given, due] = [routes[node], routes[key[place]]];
      const [name, dueName] = [nameAt(given), nameAt(due)];
      if (key.indexOf(node) < place) return text.twice(name);
      if (order === "level-order") {
        return (due.length < given.length ? text.deeper : text.furtherRight)(name, dueName);
      }
      const fork = [...given, ""].findIndex((turn, depth) => turn !== due[depth]);
      if (fork === due.length) return text.parentFirst(name, dueName, given[fork] === "L");
      if (fork === given.length) return text.subtreeFirst(name, dueName, due[fork] === "L");
      return text.leftFirst(name, dueName, nameAt(given.slice(0, fork)));
    }

    function working(): string[] {
      if (order === "level-order") {
        return [0, 1, 2, 3].flatMap((depth) => {
          const level = listed((route) => route.length === depth);
          return level ? [text.level(depth, level)] : [];
        });
      }
      const parts = new Set(key.map((node) => routes[node].slice(0, 1)));
      return [...parts].map((turn) =>
        turn
          ? text.subtree(turn === "L", listed((route) => route[0] === turn))
          : text.root(nameAt(""))
      );
    }

    const describe = (): string =>
      traverse(routes, "level-order").slice(1).map((node) => {
        const route = routes[node];
        return text.child(names[node], nameAt(route.slice(0, -1)), route.endsWith("L"));
      }).join("");

    return {
      ask: text.ask(text.names[order]),
      rules: text.rules,
      shown: { graph, ordered: true, describe },
      ...listAnswer(letterNames(lang, names), key, (given) => {
        const followed = ORDERS.find((each) => sameList(given, traverse(routes, each))) ?? order;
        if (followed === order) return judgeOrder(lang, given, key, whyNot);
        return wrong(text.otherOrder(text.names[followed]) + text.meanings[order]);
      }),
      working,
      lab: graphLab(
        graph,
        order === "level-order" ? { algo: "bfs" } : { algo: "dfs", show: "orders" },
      ),
    };
  };
}

export const TREE_QUESTIONS: Record<KindOf<"tree">, Maker<ShownGraph>> = {
  "pre-order": traversal("pre-order"),
  "in-order": traversal("in-order"),
  "post-order": traversal("post-order"),
  "level-order": traversal("level-order"),
};
