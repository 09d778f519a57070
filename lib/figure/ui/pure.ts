import { Component, type ComponentType, h, isValidElement, type JSX } from "preact";

function isSameElement(a: unknown, b: unknown): boolean {
  return isValidElement(a) && isValidElement(b) && a.type === b.type && !differ(a.props, b.props);
}

function differ<Props extends object>(last: Props, next: Props): boolean {
  for (const name in next) {
    if (next[name] !== last[name] && !isSameElement(next[name], last[name])) return true;
  }
  for (const name in last) if (!(name in next)) return true;
  return false;
}

/**
 * A view that is drawn again only when one of its props changes. An element is compared by
 * its own props. Preact's `memo` comes with all of `preact/compat`, which also changes what
 * `onChange` means.
 *
 * @example
 * ```ts
 * import { h } from "preact";
 * const Count = pure(({ count }: { count: number }) => h("b", null, count));
 * h(Count, { count: 3 }).props.count; // 3
 * ```
 */
// @__NO_SIDE_EFFECTS__
export function pure<Props extends object>(View: ComponentType<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return differ<Props>(this.props, next);
    }
    render(): JSX.Element {
      return h(View, this.props);
    }
  };
}
