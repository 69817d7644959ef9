// Runs JavaScript cases. The page ends this worker when a case does not end.
import * as acorn from "acorn";
import { Caller, globalsSweeper, PARAMETERS } from "../../src/languages/javascript/driver/puri_driver_case.cjs";
import { remembering, Study } from "../../src/languages/javascript/driver/puri_driver_study.cjs";
import { parsed, returningSolution } from "../../src/languages/javascript/driver/puri_driver_syntax.cjs";
import { announce, CaseLog, serveBatches } from "./case_log.js";
import { asScript, withImportCallsRequired } from "./es_modules.js";
import { Scale, withWeighing } from "./memory_guard.js";
import { takeOverGlobals } from "./node/globals.js";
import { NodeStandIn } from "./node/stand_in.js";

/** @typedef {import("./case_log.js").Job} Job */
/** @typedef {{url: string, body: Function} | {line: number, message: string}} Built */

/** @type {{source: string, form: string, build: (source: string) => Built, study?: Study} | undefined} */
let latest;
/** @type {NodeStandIn | undefined} */
let current;
const scale = new Scale();
const loadScript = importScripts.bind(globalThis);

/** @param {string} name */
async function importCall(name) {
  const module = current?.require(name);
  return { __proto__: module, default: module };
}

/** A script of its own has a name in every browser's stacks, which eval() does not give. @param {Job} job @returns {Built} */
function build(job) {
  const source = job.source.replace(/^#!/, "//");
  try {
    const sourceType = /^(import|export)\s/m.test(source) ? "module" : "script";
    if (!parsed(acorn, source))
      acorn.parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
    const code = job.form === "function" ? returningSolution(acorn, source, "solution") : asScript(source);
    const mayAwait = job.form === "program" && parsed(acorn, source)?.sourceType === "module";
    const script = `$built = ($scale, $fuel, $import, $meta) => ${mayAwait ? "async " : ""}function (${PARAMETERS}) {${withWeighing(withImportCallsRequired(code))}\n}`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    loadScript(url);
    URL.revokeObjectURL(url);
    const meta = { url: `file:///${job.file}`, filename: job.file, dirname: "." };
    return { url, body: Reflect.get(globalThis, "$built")(scale, 0, importCall, meta) };
  } catch (error) {
    const line = Object(error).loc?.line ?? 0;
    return { line, message: `${job.file}:${line}\n${source.split("\n")[line - 1] ?? ""}\n${error}` };
  }
}

/** The stack as Node would give it: the user's frames, by the name of the file. @type {(text: string, url: string, file: string) => string} */
function inUsersTerms(text, url, file) {
  const lines = text.split("\n").filter((line) => !line.includes("javascript-worker.js"));
  return lines
    .map((line) =>
      line
        .replace(/^(?:\$built[^@]*\/)?(.*)@(blob:.*)/, "    at $1 ($2)")
        .replaceAll(url, file)
        .replace(/(\.js:\d+):\d+/, "$1"),
    )
    .join("\n");
}

/** @type {(log: CaseLog, text: string) => Promise<void>} */
async function answer(log, text) {
  const { job } = log;
  if (latest?.source !== job.source || latest.form !== job.form) {
    const study =
      job.role === "study" ? new Study(acorn, job.source, job.form === "program" ? undefined : "solution") : undefined;
    latest = { ...job, study, build: remembering((source) => build({ ...job, source })) };
  }
  const next = latest.study?.prepare(text) ?? {
    source: job.source,
    input: text,
    onAnswering() {},
    note: () => undefined,
  };
  if ("answer" in next) {
    for (const message of ["start", `value ${next.answer}`]) log.reply(message);
    return log.finish(0);
  }
  log.note = next.note;
  await runCase(log, latest.build(next.source), next.input, next.onAnswering);
}

/** @type {(log: CaseLog, built: Built, input: string, onAnswering: () => void) => Promise<void>} */
async function runCase(log, built, input, onAnswering) {
  const { job } = log;
  if ("message" in built) {
    log.reply(`place ${built.line} 0 SyntaxError`);
    log.reply(`syntax ${built.message}`);
    return log.finish(1);
  }

  scale.watch(job.megabytes, () => {
    log.ending ??= "out_of_memory";
    log.finish(1, true);
  });
  const node = new NodeStandIn(log, job.form === "program" ? input : "", (error) => {
    caller.sendError(error);
    log.finish(1);
  });
  current = node;
  const send = (/** @type {string} */ message) =>
    log.reply(message.startsWith("error ") ? inUsersTerms(message, built.url, job.file) : message);
  const caller = new Caller({ name: "solution", sourcePath: built.url, send, require: node.require });
  if (job.form === "function") {
    caller.call(built.body, input, onAnswering);
    return log.finish(0);
  }
  log.reply("start");
  await node.run((module) => built.body.call(module.exports, node.require, module, module.exports, job.file, "."));
}

function exercise() {
  const table = Array(1000).fill(0);
  for (let round = 0; round < 1000; round++) {
    for (let index = 1; index < 1000; index++) table[index] = Math.min(table[index], table[index - 1]) + 1;
  }
}

addEventListener("error", (event) => {
  event.preventDefault();
  current?.onUncaught(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  current?.onUncaught(event.reason, "unhandledRejection");
});
takeOverGlobals();
const sweepGlobals = globalsSweeper();
serveBatches(async (job, input) => {
  sweepGlobals();
  const log = new CaseLog(job);
  await answer(log, input);
  return log;
});
announce(exercise, 5);
