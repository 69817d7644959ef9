// Runs JavaScript cases. The page ends this worker when a case does not end.
import * as acorn from "acorn";
import { Caller, globalsSweeper, PARAMETERS } from "../../src/native/languages/javascript/driver/puri_driver_case.cjs";
import { parsed, Rewriter, rewritten } from "../../src/native/languages/javascript/driver/puri_driver_top_level.cjs";
import { announce, CaseLog, serveBatches } from "./case_log.js";
import { Scale, withWeighing } from "./memory_guard.js";
import { NodeStandIn } from "./node_stand_in.js";

/** @typedef {import("./case_log.js").Job} Job */
/** @typedef {{url: string, body: Function, statements: any[]} | {line: number, message: string}} Built */

/** @type {{source: string, form: string, built: Built} | undefined} */
let latest;
/** @type {(error: unknown) => void} */
let onUncaught = () => {};
const scale = new Scale();
/** A worker has these and Node does not, so a solution may assign to them without declaring them. */
const HIDDEN_GLOBALS = ["name", "self", "location", "origin", "close", "fonts", "caches", "scheduler"];

/** @param {string} source */
function withImportsRequired(source) {
  const rewriter = new Rewriter(source, "");
  const program = parsed(acorn, source);
  for (const node of program?.body ?? []) if (node.type === "ImportDeclaration") rewriter.import(node);
  return (program?.sourceType === "module" ? '"use strict";' : "") + rewriter.edited();
}

/** A script of its own has a name in every browser's stacks, which eval() does not give. @param {Job} job @returns {Built} */
function build(job) {
  const source = job.source.replace(/^#!/, "//");
  try {
    const sourceType = /^(import|export)\s/m.test(source) ? "module" : "script";
    if (!parsed(acorn, source))
      acorn.parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
    const { code, statements } =
      job.form === "function"
        ? rewritten(acorn, source, "solution")
        : { code: withImportsRequired(source), statements: [] };
    const mayAwait = job.form === "program" && parsed(acorn, source)?.sourceType === "module";
    const script = `$built = ($scale, $fuel, ${HIDDEN_GLOBALS}) => ${mayAwait ? "async " : ""}function (${PARAMETERS}) {${withWeighing(code)}\n}`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    importScripts(url);
    return { url, body: Reflect.get(globalThis, "$built")(scale, 0), statements };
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

/** @type {(log: CaseLog, input: string) => Promise<void>} */
async function runCase(log, input) {
  const { job } = log;
  if (latest?.source !== job.source || latest.form !== job.form) latest = { ...job, built: build(job) };
  const { built } = latest;
  if ("message" in built) {
    log.reply(`place ${built.line} 0 SyntaxError`);
    log.reply(`syntax ${built.message}`);
    return log.finish(1);
  }

  scale.watch(job.megabytes, () => {
    log.ending ??= "out_of_memory";
    log.finish(1, true);
  });
  const node = new NodeStandIn(log, job.form === "program" ? input : "");
  const send = (/** @type {string} */ message) =>
    log.reply(message.startsWith("error ") ? inUsersTerms(message, built.url, job.file) : message);
  const caller = new Caller({ name: "solution", sourcePath: built.url, send, require: (name) => node.require(name) });
  if (job.form === "function") {
    caller.call(built.body, built.statements, input, job.makesTestCalls);
    return log.finish(0);
  }
  onUncaught = (error) => {
    if (log.isSent) return;
    caller.sendError(error);
    log.finish(1);
  };
  log.reply("start");
  try {
    const module = { exports: {} };
    Promise.resolve(
      built.body.call(
        module.exports,
        Object.assign(caller.require, { main: module }),
        module,
        module.exports,
        job.file,
        ".",
      ),
    ).catch(onUncaught);
    await node.runEvents();
    log.finish(node.process.exitCode);
  } catch (error) {
    onUncaught(error);
  }
}

function exercise() {
  const table = Array(1000).fill(0);
  for (let round = 0; round < 1000; round++) {
    for (let index = 1; index < 1000; index++) table[index] = Math.min(table[index], table[index - 1]) + 1;
  }
}

for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    onUncaught(Reflect.get(event, "error") ?? Reflect.get(event, "reason"));
  });
}
const sweepGlobals = globalsSweeper();
serveBatches(async (job, input) => {
  sweepGlobals();
  const log = new CaseLog(job);
  await runCase(log, input);
  return log;
});
announce(exercise, 5);
