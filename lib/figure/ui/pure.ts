import { Component, type ComponentType, h, type JSX } from "preact";

/**
 * A view that is drawn again only when one of its props changes. Preact's own `memo` comes with
 * all of `preact/compat`, which also changes what `onChange` means.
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
      const last: Props = this.props;
      for (const name in next) if (next[name] !== last[name]) return true;
      for (const name in last) if (!(name in next)) return true;
      return false;
    }
    render(): JSX.Element {
      return h(View, this.props);
    }
  };
}
