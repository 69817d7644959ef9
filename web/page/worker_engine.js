// The engine of the static site. puri is WebAssembly in one worker, and other workers run its cases.
import { asJson } from "./engine.js";
import { Runners } from "./runners.js";
import { WORDS } from "./words.js";

/** @typedef {import("./engine.js").Watcher} Watcher */
/** @typedef {import("./engine.js").Engine} AnyEngine */

/** @implements {AnyEngine} */
export class Engine {
  /** @type {readonly import("./languages.js").Language[]} */
  static languages = ["python", "javascript"];
  static isSandboxed = true;

  /** @type {Worker | undefined} */
  #worker;
  #hasFailed = false;
  #runners = new Runners();
  #stopping = Promise.resolve();

  /** @type {AnyEngine["ask"]} */
  async ask(call, request, watcher) {
    await this.#stopping;
    watcher?.signal.throwIfAborted();
    const isTimed = watcher && "solution" in request && call !== "recognise";
    const slowdown = isTimed ? await this.#prepare(call, /** @type {any} */ (request), watcher) : 1;
    return this.#send({ call, request: asJson(request), slowdown }, watcher);
  }

  /** Gives the slowdown of the solution's language. @param {string} call @param {any} request @param {Watcher} watcher */
  async #prepare(call, { solution, own }, watcher) {
    if (call === "check") this.#runners.retireSolution();
    const [slowdown] = await Promise.all([
      this.#load(solution.language, watcher),
      own && this.#load("python", watcher),
    ]);
    watcher.onProgress(WORDS.starting);
    return slowdown;
  }

  /** Gives how many times slower than a judge's machine the language runs here. @param {import("./runners.js").Language} language @param {Watcher} watcher */
  async #load(language, { signal, onProgress }) {
    if (language === "python" && !this.#runners.hasPython) onProgress(WORDS.loadingPython);
    const slowdown = await this.#runners.slowdownOf(language);
    signal.throwIfAborted();
    return slowdown;
  }

  /** @param {{job: string, inputs: string}} batch @param {Watcher} watcher */
  async #run(batch, watcher) {
    const job = JSON.parse(batch.job);
    await this.#load(job.language, watcher);
    return this.#runners.run(job, batch.inputs.split("\0"), watcher.signal);
  }

  /** Starts loading, if that has not happened. */
  #start() {
    if (this.#worker && !this.#hasFailed) return this.#worker;
    this.#hasFailed = false;
    this.#worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    this.#worker.addEventListener("error", () => (this.#hasFailed = true));
    return this.#worker;
  }

  /** @param {object} message @param {Watcher} [watcher] @returns {Promise<any>} */
  #send(message, watcher) {
    watcher?.signal.throwIfAborted();
    const worker = this.#start();
    const answered = new AbortController();
    const answer = new Promise((resolve, reject) => {
      /** @param {unknown} error */
      const fail = (error) => {
        worker.terminate();
        if (this.#worker === worker) this.#worker = undefined;
        reject(error);
      };
      const abort = () => {
        fail(watcher?.signal.reason);
        this.#stopping = this.#runners.stop();
        this.#start();
      };
      watcher?.signal.addEventListener("abort", abort, { signal: answered.signal });
      worker.onerror = (event) => fail(new Error(event.message ?? "engine-worker.js"));
      worker.onmessage = ({ data }) => {
        if (this.#worker !== worker) return;
        if ("job" in data && watcher) {
          this.#run(data, watcher).then((record) => worker.postMessage({ record: asJson(record) }), fail);
        } else if ("progress" in data) {
          const { activity, share } = JSON.parse(data.progress);
          watcher?.onProgress(activity, share);
        } else if ("answer" in data) {
          resolve(JSON.parse(data.answer));
        } else {
          fail(new Error(data.trouble));
        }
      };
      worker.postMessage(message);
    });
    return answer.finally(() => answered.abort());
  }
}
