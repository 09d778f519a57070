/**
 * The order of one call's children in which alpha-beta reads the fewest leaves, or the most. An
 * order lists the children that are searched. The rest are cut.
 */

export interface Choice<Child> {
  /** The worst move first. */
  children: Child[];
  /** A child's true value, signed so that more is better for the player to move. */
  worth(child: Child): number;
  /** Whether a child causes a cut. */
  cuts(child: Child): boolean;
  /** The leaves read below a child that is searched when the best so far is `leader`. */
  cost(child: Child, leader?: Child): number;
}

export function leavesRead<Child>({ worth, cost }: Choice<Child>, order: Child[]): number {
  let leader: Child | undefined;
  return order.reduce((leaves, child) => {
    leaves += cost(child, leader);
    if (!leader || worth(child) > worth(leader)) leader = child;
    return leaves;
  }, 0);
}

/** The first child is the cheapest that causes a cut or, if none does, that gives the value. */
export function fewest<Child>({ children, worth, cuts, cost }: Choice<Child>): Child[] {
  const ranked = children.toSorted((a, b) => worth(b) - worth(a));
  const [top] = ranked;
  const extra = (child: Child): number => cost(child) - (cuts(top) ? 0 : cost(child, top));
  const first = ranked.filter((child) => cuts(top) ? cuts(child) : worth(child) === worth(top))
    .reduce((best, child) => extra(child) < extra(best) ? child : best);
  return [first, ...cuts(top) ? [] : ranked.filter((child) => child !== first)];
}

export function worstFirst<Child>({ children, cuts }: Choice<Child>): Child[] {
  return children.slice(0, children.findIndex(cuts) + 1 || undefined);
}

/** The start of an order. It has searched the `size` worst moves, of which `leader` is the best. */
interface Run<Child> {
  size: number;
  leaves: number;
  leader?: Child;
  before?: Run<Child>;
}

/**
 * An order is a run of leaders, each better than the last and followed by the children that are no
 * better than it, and then a child that cuts, if any does.
 */
export function most<Child>({ children, worth, cuts, cost }: Choice<Child>): Child[] {
  const open = children.filter((child) => !cuts(child));
  /** By size, the costliest run. */
  const runs: Run<Child>[] = [{ size: 0, leaves: 0 }];
  for (const leader of open) {
    const size = open.findLastIndex((child) => worth(child) === worth(leader)) + 1;
    for (let from = size - 1, followers = 0; from >= 0; from--) {
      if (open[from] !== leader) followers += cost(open[from], leader);
      const before = runs[from];
      if (!before) continue;
      const leaves = before.leaves + cost(leader, before.leader) + followers;
      if (leaves > (runs[size]?.leaves ?? 0)) runs[size] = { size, leaves, leader, before };
    }
  }
  const orderOf = ({ size, leader, before }: Run<Child>): Child[] =>
    before
      ? [...orderOf(before), leader!, ...open.slice(before.size, size).filter((c) => c !== leader)]
      : [];
  if (open.length === children.length) return orderOf(runs.at(-1)!);
  const { run, last } = runs.flatMap((run) =>
    children.slice(open.length)
      .map((last) => ({ run, last, leaves: run.leaves + cost(last, run.leader) }))
  ).reduce((best, next) => next.leaves >= best.leaves ? next : best);
  return [...orderOf(run), last];
}
