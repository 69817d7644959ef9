// Runs Python cases in Pyodide, which takes too long to load for a worker to be ended lightly.
import { announce, CaseLog, now, serveBatches } from "./case_log.js";

const FOLDER = new URL("pyodide/", import.meta.url).href;
const INPUT = "/tmp/puri-input"; // as in puri_browser.py
const OWN_MEGABYTES = 64;
const FRAME_HEADER_BYTES = 4;
/** @type {CaseLog | undefined} */
let log;

// A refusal reaches Python as a MemoryError.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  const megabytes = (this.buffer.byteLength + pages * 2 ** 16) / 2 ** 20;
  if (log && megabytes > log.job.megabytes + OWN_MEGABYTES) throw new RangeError("over the memory limit");
  return grow.call(this, pages);
};

/** Python looks at this now and then for a signal, which usually comes from another thread. */
class Alarm {
  looks = 0;
  quietUntil = 0;

  get 0() {
    const SIGINT = 2;
    if (!log || ++this.looks % 16 !== 0) return 0;
    if (log.seconds > log.job.seconds) log.ending ??= "out_of_time";
    // The driver needs a moment to clear up, and a bare `except:` needs telling again.
    if (!log.ending || now() < this.quietUntil) return 0;
    this.quietUntil = now() + 50;
    return SIGINT;
  }

  set 0(_cleared) {}
}

/** @type {(FS: any, name: string, onBytes: (bytes: Int8Array) => void) => void} */
function addDevice(FS, name, onBytes) {
  const device = FS.makedev(FS.createDevice.major++, 0);
  FS.registerDevice(device, {
    /** @type {(stream: unknown, memory: Int8Array, offset: number, size: number) => number} */
    write(_stream, memory, offset, size) {
      onBytes(memory.slice(offset, offset + size));
      return size;
    },
  });
  FS.mkdev(`/dev/puri-${name}`, 0o666, device);
}

async function load() {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
  ]);
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });
  const { FS } = pyodide;
  for (const name of /** @type {const} */ (["output", "errors"])) {
    const decoder = new TextDecoder();
    addDevice(FS, name, (bytes) => log?.print(name, decoder.decode(bytes, { stream: true })));
  }
  // A device takes all that it is given, so each write is one whole frame.
  const decoder = new TextDecoder();
  addDevice(FS, "messages", (frame) => log?.reply(decoder.decode(frame.subarray(FRAME_HEADER_BYTES))));
  FS.mkdir("/puri");
  for (const [name, text] of Object.entries(PYTHON_FILES)) FS.writeFile(`/puri/${name}`, text);
  pyodide.runPython("import sys; sys.path.append('/puri')");
  const browser = pyodide.pyimport("puri_browser");
  pyodide.setInterruptBuffer(new Alarm());
  announce(() => browser.exercise(), 12);
  return { FS, browser };
}

/** @type {(python: Awaited<ReturnType<typeof load>>, job: import("./case_log.js").Job, input: string) => CaseLog} */
function runCase({ FS, browser }, job, input) {
  FS.writeFile(INPUT, input === "" || input.endsWith("\n") ? input : `${input}\n`);
  job.files.forEach((text, index) => FS.writeFile(`${INPUT}-${index}`, text));
  const thisCase = (log = new CaseLog(job));
  let status = 1;
  try {
    status = browser.run_case(job.role, job.form, job.file, job.source, job.files.length);
  } catch (error) {
    if (Reflect.get(Object(error), "pyodide_fatal_error") || !thisCase.ending) {
      thisCase.ending ??= /call stack|recursion/i.test(String(error)) ? "out_of_stack" : "broken";
      thisCase.errors.head = String(error);
      thisCase.finish(status, true);
      return thisCase;
    }
  } finally {
    log = undefined;
  }
  // This would not have happened on a judge.
  const error = thisCase.replies.find((reply) => reply.startsWith("error ")) ?? "";
  if (error.includes("RecursionError: Stack overflow")) thisCase.ending = "out_of_stack";
  thisCase.finish(status);
  browser.put_back();
  return thisCase;
}

load().then(
  (python) => serveBatches((job, input) => runCase(python, job, input)),
  (error) => postMessage({ trouble: String(error) }),
);
