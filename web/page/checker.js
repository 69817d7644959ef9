// Gives the engine one check at a time, and stops it.
import { Engine } from "#engine";
import { showProgress } from "./result.js";

/** @typedef {import("./engine.js").Engine["ask"]} Ask Once its check is stopped, it throws an AbortError. */

export class Checker {
  #engine = new Engine();
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Promise<import("./catalogue.js").Problem[]> | undefined} */
  #catalogue;

  /** The engine takes one request at a time, so a check must wait for this. After a failure it is asked again. */
  catalogue() {
    return (this.#catalogue ??= this.#engine.ask("problems", {}).catch((error) => {
      this.#catalogue = undefined;
      throw error;
    }));
  }

  /** Quiet work leaves the result card as it is. @template Result @param {(ask: Ask, signal: AbortSignal) => Promise<Result>} work */
  async run(work, { isQuiet = false } = {}) {
    const running = (this.#running = new AbortController());
    const { signal } = running;
    const watcher = { signal, onProgress: isQuiet ? () => {} : showProgress };
    try {
      return await work((call, request) => this.#engine.ask(call, request, watcher), signal);
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      if (this.#running === running) this.#running = undefined;
    }
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }
}
