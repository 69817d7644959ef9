// Runs a JavaScript function or program, alone or in batches. See src/check/run/reply.hpp.
"use strict";
const fs = require("node:fs");
const modules = require("node:module");
const stream = require("node:stream");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { Caller, described, globalsSweeper, PARAMETERS } = require("./puri_driver_case.cjs");
const { awaitPrompt, sendFrame } = require("./puri_driver_channel.cjs");
const { SharedProgram } = require("./puri_driver_program.cjs");
const { leadToStandIns } = require("./puri_driver_streams.cjs");
const { returningSolution } = require("./puri_driver_syntax.cjs");

const [form, name, sourcePath, role] = process.argv.slice(2);
const modulePath = sourcePath.replace(/cjs$/, "mjs");
const moduleAddress = pathToFileURL(modulePath).href;
const isShared = process.env.PURI_SHARED !== undefined;
const saved = fs.readFileSync(sourcePath, "utf8");
const source = saved.startsWith("#!") ? `//${saved.slice(2)}` : saved;

/** @param {string} message */
function send(message) {
  sendFrame(message.replaceAll(moduleAddress, sourcePath).replaceAll(modulePath, sourcePath));
}

/** A stack names a module by its address. @param {string} path */
function callerFor(path) {
  const named = path === modulePath ? moduleAddress : path;
  return new Caller({ name, sourcePath: named, send, require, nodeVersion: process.versions.node });
}

/** Node's own parser, which needs --expose-internals. */
const parser = () => require(["internal", "deps", "acorn", "acorn", "dist", "acorn"].join("/"));
// Only a study has this file.
const { remembering, Study } = role === "study" ? require("./puri_driver_study.cjs") : {};

/**
 * Gives one case after another, and ends each when the next is asked for.
 * @template Built @param {(source: string) => Built} build
 * @returns {Generator<{built: Built, input: string, words: string[], onAnswering?: () => void, status: number}, never>}
 */
function* awaitCases(build) {
  const study = Study && new Study(parser(), source, form === "program" ? undefined : name);
  const asWritten = study ? undefined : build(source);
  const buildOnce = remembering?.(build) ?? (() => /** @type {Built} */ (asWritten));
  for (;;) {
    const [inputsPath, ...words] = awaitPrompt();
    for (const input of fs.readFileSync(inputsPath, "utf8").split("\0")) {
      const job = study?.prepare(input) ?? { source, input, onAnswering() {}, note() {} };
      if ("answer" in job) {
        for (const message of ["start", `value ${job.answer}`, "exit 0"]) send(message);
        continue;
      }
      const next = { built: buildOnce(job.source), input: job.input, words, onAnswering: job.onAnswering, status: 0 };
      yield next;
      const note = job.note();
      if (note !== undefined) send(`note ${note}`);
      send(`exit ${next.status}`);
    }
  }
}

/** Gives nothing for a program that is a module. Reports any other syntax error, and ends. @param {string} code */
function compiled(code) {
  try {
    return vm.compileFunction(code, PARAMETERS, { filename: sourcePath });
  } catch (error) {
    // Node itself tells a module by these messages.
    if (form === "program" && /outside a module|Unexpected token 'export'/.test(String(error))) return undefined;
    send(`syntax ${described(error)}`);
    return process.exit();
  }
}

/** Takes the place of both standard streams, since debug prints would cost a system call each. */
class Prints extends stream.Writable {
  pending = "";
  room = 0;
  fd = 1;

  /** @param {unknown} chunk @param {unknown[]} rest */
  write(chunk, ...rest) {
    this.pending += chunk instanceof Uint8Array ? Buffer.from(chunk).toString() : String(chunk);
    if (this.pending.length > this.room) this.flush();
    rest.find((done) => typeof done === "function")?.();
    return true;
  }

  flush() {
    if (this.pending) fs.writeFileSync(1, this.pending);
    this.pending = "";
  }
}

function serveFunction() {
  /** @param {string} text */
  const build = (text) => /** @type {Function} */ (compiled(returningSolution(parser(), text, name)));
  const caller = callerFor(sourcePath);
  const sweepGlobals = globalsSweeper();
  const prints = new Prints();
  process.argv = [process.argv[0], sourcePath];
  for (const key of ["stdout", "stderr"]) Object.defineProperty(process, key, { value: prints });
  process.on("exit", () => prints.flush());
  for (const { built, input, onAnswering } of awaitCases(build)) {
    // Prints must get out even if the function never returns. On a large input that would cost too much time.
    prints.room = input.length < 4096 ? 0 : 65536;
    caller.call(built, input, onAnswering);
    prints.flush();
    sweepGlobals();
  }
}

// A program may read its input in many ways, so it gets the whole process, as the main module.
function runProgramAlone() {
  const path = compiled(source) ? sourcePath : modulePath;
  // The judge's output is a file. A pipe that does not block would lose output at exit, or give EAGAIN.
  for (const output of [process.stdout, process.stderr]) Reflect.get(output, "_handle")?.setBlocking(true);
  process.argv = [process.argv[0], path, ...awaitPrompt()];
  process.on("uncaughtException", (error) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    callerFor(path).sendError(error);
    process.exit(1);
  });
  send("start");
  Reflect.get(modules, "runMain")(path);
}

async function serveProgram() {
  const path = compiled(source) ? sourcePath : modulePath;
  const caller = callerFor(path);
  Object.defineProperty(process, "stdout", { value: new Prints() });
  const program = new SharedProgram(path, (error) => caller.sendError(error));
  const sweepGlobals = globalsSweeper();
  /** Node loads a module only from a file. @param {string} text */
  const build = (text) => {
    const body = compiled(text);
    const file = text === source ? path : `${scratchFolder}/solution.${++files}.mjs`;
    if (!body && file !== path) fs.writeFileSync(file, text);
    return body ?? file;
  };
  const scratchFolder = process.cwd();
  let files = 0;
  for (const next of awaitCases(build)) {
    send("start");
    const { status, output } = await program.run(next.built, next.input, next.words);
    if (status === 0) send(`value ${output}`);
    sweepGlobals();
    next.status = status;
  }
}

if (form === "program") leadToStandIns();
if (form === "function") serveFunction();
else if (isShared) serveProgram();
else runProgramAlone();
