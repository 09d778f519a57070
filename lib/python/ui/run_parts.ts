export { packCode } from "../packed_code.ts";
export { ProgramOutput, Replay, sceneOf } from "../replay/ui/Replay.tsx";
export { RunTree } from "../replay/ui/RunTree.tsx";
export { loadPython } from "../sandbox/client.ts";
export { Findings } from "../verdict/ui/Findings.tsx";
