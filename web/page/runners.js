// Runs cases in workers, and ends a worker whose case does not end.

/** @typedef {import("../workers/case_log.js").Job} Job */
/** @typedef {import("../workers/case_log.js").CaseRecord} CaseRecord */
/** @typedef {Job["language"]} Language */

/** A worker made from a blob has the page's policy, which keeps a solution off the network. @param {Language} language */
function startWorker(language) {
  const script = JSON.stringify(new URL(`${language}-worker.js`, import.meta.url));
  const isModule = language === "python";
  const blob = new Blob([isModule ? `import ${script};` : `importScripts(${script});`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(blob), { type: isModule ? "module" : "classic" });
}

class CaseWorker {
  isUsed = false;
  isEnded = false;
  /** @type {((ending: CaseRecord["ending"], errors?: string) => void) | undefined} */
  giveUp;

  /** @param {Language} language */
  constructor(language) {
    this.worker = startWorker(language);
    /** How many times slower than a judge's machine it is. @type {Promise<number>} */
    this.ready = new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) =>
        "slowdown" in data ? resolve(data.slowdown) : reject(new Error(data.trouble));
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.giveUp?.(/out of memory/i.test(event.message) ? "out_of_memory" : "broken", event.message);
        reject(new Error(event.message ?? `${language}-worker.js`));
      };
    });
    this.ready.catch(() => this.end());
  }

  end() {
    this.isEnded = true;
    this.worker.terminate();
  }

  /** Gives the records of the first cases, and at least one. @param {Job} job @param {string[]} inputs @returns {Promise<CaseRecord[]>} */
  async run(job, inputs) {
    await this.ready;
    this.isUsed = true;
    return new Promise((resolve) => {
      /** @type {CaseRecord[]} */
      const records = [];
      let printed = { output: "", errors: "" };
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      /** @param {boolean} isSpoiled */
      const finish = (isSpoiled) => {
        clearTimeout(timer);
        this.giveUp = undefined;
        if (isSpoiled) this.end();
        resolve(records);
      };
      this.giveUp = (ending, errors) => {
        // After the last case, there is none left to blame.
        if (records.length < inputs.length)
          records.push({ ending, status: 0, seconds: job.seconds, replies: [], ...printed, ...(errors && { errors }) });
        finish(true);
      };
      const awaitCase = () => {
        printed = { output: "", errors: "" };
        // Reading the input is not the solution's time. Python usually stops itself, which saves loading it again.
        const grace = (job.language === "python" ? 2 : 0.1) + (inputs[records.length] ?? "").length / 5e6;
        clearTimeout(timer);
        timer = setTimeout(() => this.giveUp?.("out_of_time"), 1000 * (job.seconds + grace));
      };
      this.worker.onmessage = ({ data }) => {
        if (data?.stream) printed[/** @type {"output" | "errors"} */ (data.stream)] += data.text;
        if (data?.record) records.push(data.record);
        if (data?.isSpoiled || data?.isBatchOver) finish(Boolean(data.isSpoiled));
        else if (data?.record) awaitCase();
      };
      awaitCase();
      this.worker.postMessage({ job, inputs });
    });
  }
}

export class Runners {
  /** One Python serves every program. Each JavaScript program has a worker, and a spare is ready for the next need. @type {Map<string, CaseWorker>} */
  workers = new Map();

  /** @param {Language} language @param {string} role @param {boolean} [mustBeUnused] */
  workerFor(language, role, mustBeUnused = false) {
    const key = language === "python" ? language : role;
    const present = this.workers.get(key);
    if (present && !present.isEnded && !(mustBeUnused && present.isUsed)) return present;
    present?.end();
    const spare = language === "python" ? undefined : this.workers.get("spare");
    const worker = spare && !spare.isEnded ? spare : new CaseWorker(language);
    if (language !== "python") this.workers.set("spare", new CaseWorker(language));
    this.workers.set(key, worker);
    return worker;
  }

  /** @param {Language} language */
  slowdownOf(language) {
    return this.workerFor(language, "solution", language === "javascript").ready;
  }

  /** @param {Job} job @param {string[]} inputs */
  async run(job, inputs) {
    const isPython = job.language === "python";
    const worker = this.workerFor(job.language, job.role, job.fresh && !isPython);
    const wasUsed = worker.isUsed;
    const records = await worker.run(job, inputs);
    return records.map((record, index) => ({ ...record, fresh: isPython || (!wasUsed && index === 0) }));
  }

  /** It first waits for a batch that is about to end, so that Python need not be loaded again. */
  async stop() {
    await new Promise((resolve) => setTimeout(resolve, 150));
    for (const worker of this.workers.values()) worker.giveUp?.("out_of_time");
  }
}
