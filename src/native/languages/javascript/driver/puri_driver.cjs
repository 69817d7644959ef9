// Runs a JavaScript solution. See src/check/run/reply.hpp.
"use strict";
const fs = require("node:fs");
const modules = require("node:module");
const stream = require("node:stream");
const vm = require("node:vm");
const { Caller, described, globalsSweeper, PARAMETERS } = require("./puri_driver_case.cjs");
const { rewritten } = require("./puri_driver_top_level.cjs");

const PROMPTS = 3;
const MESSAGES = 4;
const [form, name, sourcePath] = process.argv.slice(2);
const saved = fs.readFileSync(sourcePath, "utf8");
const source = saved.startsWith("#!") ? `//${saved.slice(2)}` : saved;

/** @param {string} message */
function send(message) {
  fs.writeFileSync(MESSAGES, `${message.replaceAll("\0", " ")}\0`);
}

/** Gives the arguments of the next case. */
function awaitPrompt() {
  const prompt = Buffer.alloc(4096);
  const size = fs.readSync(PROMPTS, prompt);
  return size > 0 ? prompt.toString("utf8", 0, size).split("\0").slice(0, -1) : process.exit();
}

const caller = new Caller({ name, sourcePath, send, require });

/** Compiles, or reports why not and ends. @param {string} code */
function compiled(code) {
  try {
    return vm.compileFunction(code, PARAMETERS, { filename: sourcePath });
  } catch (error) {
    send(`syntax ${described(error)}`);
    return process.exit();
  }
}

/** Takes the place of both standard streams, since debug prints would cost a system call each. */
class Prints extends stream.Writable {
  pending = "";
  room = 0;

  /** @param {unknown} chunk @param {unknown[]} rest */
  write(chunk, ...rest) {
    this.pending += String(chunk);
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
  // Node's own parser, which needs --expose-internals.
  const acorn = require(["internal", "deps", "acorn", "acorn", "dist", "acorn"].join("/"));
  const { code, statements } = rewritten(acorn, source, name);
  const body = compiled(code);
  const sweepGlobals = globalsSweeper();
  const prints = new Prints();
  process.argv = [process.argv[0], sourcePath];
  for (const key of ["stdout", "stderr"]) Object.defineProperty(process, key, { value: prints });
  process.on("exit", () => prints.flush());
  for (;;) {
    const [inputPath, makesTestCalls] = awaitPrompt();
    const input = fs.readFileSync(inputPath, "utf8");
    // Prints must get out even if the function never returns. On a large input that would cost too much time.
    prints.room = input.length < 4096 ? 0 : 65536;
    caller.call(body, statements, input, Boolean(makesTestCalls));
    prints.flush();
    sweepGlobals();
    send("exit 0");
  }
}

// A program may read its input in many ways, so it gets the whole process, as the main module.
function runProgram() {
  if (sourcePath.endsWith(".cjs")) compiled(source);
  // The judge's output is a file. A pipe that does not block would lose output at exit, or give EAGAIN.
  for (const output of [process.stdout, process.stderr]) Reflect.get(output, "_handle")?.setBlocking(true);
  process.argv = [process.argv[0], sourcePath, ...awaitPrompt()];
  process.on("uncaughtException", (error) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    caller.sendError(error);
    process.exit(1);
  });
  send("start");
  Reflect.get(modules, "runMain")(sourcePath);
}

if (form === "function") serveFunction();
else runProgram();
