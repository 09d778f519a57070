/** The bounds on a run. Work is counted in loop turns and calls, so it is the same on any machine. */

export const MAX_SOURCE_LENGTH = 100_000;
export const MAX_INPUT_LENGTH = 300_000;
export const MAX_MEMORY_BYTES = 512 * 2 ** 20;
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** Hundreds of times what a search needs on a tiny case. Past it, the code is taken not to end. */
export const AMPLE_WORK = 200_000;
/** For the program as it stands, and for the reader's own maze or position. */
export const LONG_WORK = 800_000;

/** These two only shorten a replay. */
export const MAX_RECORDED_STEPS = 10_000;
export const MAX_RECORDING_SECONDS = 1;

/** Code that does no counted work for this long is stuck inside one operation. */
export const STUCK_MS = 3000;
/** Starting Python takes about this long at full speed. A slower start stretches the other two times. */
export const USUAL_START_MS = 700;
/** A run that is still working at this age is ended with no verdict. */
export const LONGEST_RUN_MS = 15_000;
