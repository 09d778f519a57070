/** The bounds on a run. Work is counted in loop turns and calls, so it is the same on any machine. */

export const MAX_SOURCE_LENGTH = 100_000;
export const MAX_RECORDED_STEPS = 10_000;
export const MAX_RECORDING_SECONDS = 1.5;
export const MAX_MEMORY_BYTES = 512 * 2 ** 20;
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** Hundreds of times what a search needs on a test maze. No call is stopped before this much. */
export const AMPLE_WORK = 200_000;
/** Nor is one called endless before the run is this old. */
export const PATIENCE_MS = 1800;
/** A run this old is ended from outside if it is known to be endless, or silent for `STUCK_MS`. */
export const TIMEOUT_MS = 3100;
export const STUCK_MS = 1200;
/** The end of a run whose every call returns, but slowly. */
export const LONGEST_RUN_MS = 30_000;
