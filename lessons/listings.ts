import type { Listing, Source } from "../lib/listing.ts";

const SOURCES = import.meta.glob<Source>("./listings/*.{py,ts}", {
  query: "?listing",
  import: "default",
  eager: true,
});

export const LISTING_NAMES: string[] = Object.keys(SOURCES)
  .flatMap((file) => file.match(/(\w+)\.py$/)?.[1] ?? [])
  .filter((name) => `./listings/${name}.ts` in SOURCES);

/** The files `listings/{name}.py` and `listings/{name}.ts`, ready to pass to an island. */
export function listing(name: string): Listing {
  if (!LISTING_NAMES.includes(name)) {
    throw new Error(`Expected listings/${name}.py and .ts, found not both`);
  }
  return {
    name,
    python: SOURCES[`./listings/${name}.py`],
    typescript: SOURCES[`./listings/${name}.ts`],
  };
}
