import { OVER_LIMITS } from "../support/over_limits.ts";
import { ms, report } from "./measure.ts";
import { costOf, flattened, isWanted, megabytes } from "./scaling.ts";

/** How long each reader takes to refuse input past each of its limits. */
export async function refusals(): Promise<void> {
  for (const { name, cause, read, spell } of OVER_LIMITS.filter(({ name }) => isWanted(name))) {
    const text = flattened(spell());
    let got: string | undefined;
    const { time, bytes } = await costOf(async () => got = await read(text));
    if (got !== cause) throw new Error(`Expected ${name} to be refused as ${cause}, got ${got}`);
    report({
      what: `Refuse ${name} (${megabytes(text.length)})`,
      measured: `${ms(time)}, ${megabytes(bytes)}`,
      goal: { value: time, unit: " ms", atMost: 1000 },
    });
  }
}
