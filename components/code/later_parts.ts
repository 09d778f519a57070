export { packCode, unpackCode } from "../../lib/python/packed_code.ts";
export { loadPython } from "../../lib/python/sandbox/client.ts";
export { Findings } from "./Findings.tsx";
export { ProgramOutput, Replay } from "./Replay.tsx";
