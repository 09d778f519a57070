export function most<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** The commonest value; of equals, the earliest. */
export function commonest<T>(values: T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => entry[1] > best[1] ? entry : best)[0];
}

export function largest(values: number[]): number {
  return values.reduce((a, b) => Math.max(a, b), -Infinity);
}

export function smallest(values: number[]): number {
  return values.reduce((a, b) => Math.min(a, b), Infinity);
}
