/** Browser storage can be blocked, full or corrupt; the site works on without it. */

/** What was saved under `name`, or `undefined`. The caller checks its version and shape. */
export function loadSaved(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`tansaku.${name}`)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the value was kept. */
export function save<Value extends { version: number }>(name: string, value: Value): boolean {
  try {
    localStorage.setItem(`tansaku.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
