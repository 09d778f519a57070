import type { Value } from "./value.ts";

/** What each variable was last assigned. Leaving a function takes back what it changed. */
export class Bindings {
  #scopes: Map<string, Value | undefined>[] = [new Map()];

  get(name: string): Value | undefined {
    return this.#scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  set(name: string, value: Value | undefined): void {
    this.#scopes.at(-1)!.set(name, value);
  }

  delete(name: string): void {
    this.set(name, undefined);
  }

  enter(): void {
    this.#scopes.push(new Map());
  }

  leave(): void {
    this.#scopes.pop();
  }
}
