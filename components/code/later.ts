import { signal } from "@preact/signals";

/** The parts of the page that its first frame can do without. They arrive ahead of Python. */
export const later = signal<typeof import("./later_parts.ts") | undefined>(undefined);

export async function loadLater(): Promise<typeof import("./later_parts.ts")> {
  return later.value = await import("./later_parts.ts");
}
