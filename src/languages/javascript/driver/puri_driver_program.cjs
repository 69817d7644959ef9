// Runs a JavaScript program on one case after another in this process.
"use strict";
const fs = require("node:fs");
const modules = require("node:module");
const { dirname } = require("node:path");
const { pathToFileURL } = require("node:url");
const { SpareStreams } = require("./puri_driver_streams.cjs");

/** Unwinds a program that has called process.exit(). */
const EXITED = Symbol("the program has exited");

class SharedProgram {
  runs = 0;
  streams = new SpareStreams();
  /** @type {{status: number, output: string} | undefined} Set once the case has ended. */
  ending;
  /** @type {fs.ReadStream | undefined} */
  stdin;

  /** @param {string} path @param {(error: unknown) => void} onError */
  constructor(path, onError) {
    this.path = path;
    this.onError = onError;
    this.require = modules.createRequire(path);
    Object.defineProperty(process, "stdin", {
      get: () => (this.stdin ??= fs.createReadStream("", { fd: 0, autoClose: false })),
    });
    process.exit = (status) => {
      this.end(Number(status ?? process.exitCode ?? 0));
      throw EXITED;
    };
  }

  /** Only the first call counts, since a program can catch what process.exit() throws here. @param {number} status */
  end(status) {
    if (this.ending) return;
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit");
    try {
      for (const listener of listeners) listener(status);
    } finally {
      this.ending ??= { status, output: this.streams.printed() };
      this.stdin?.pause();
    }
  }

  /** @param {unknown} error */
  fail = (error) => {
    if (error === EXITED || this.ending) return;
    this.onError(error);
    this.ending = { status: 1, output: "" };
  };

  /** @param {Function | string} body The compiled source, or the file of a module. */
  start(body) {
    if (typeof body === "string") return void import(`${pathToFileURL(body)}?${++this.runs}`).catch(this.fail);
    const module = { exports: {} };
    const require = Object.assign(this.require, { main: module });
    body.call(module.exports, require, module, module.exports, this.path, dirname(this.path));
  }

  /** @param {Function | string} body @param {string} input @param {string[]} words */
  async run(body, input, words) {
    this.streams.begin(input);
    process.argv = [process.argv[0], this.path, ...words];
    process.exitCode = this.ending = this.stdin = undefined;
    for (const event of ["uncaughtException", "unhandledRejection"]) process.removeAllListeners(event);
    process.on("uncaughtException", (error) => process.listenerCount("uncaughtException") > 1 || this.fail(error));
    process.on("unhandledRejection", this.fail);

    setImmediate(() => this.start(body));
    // The program is over when Node has nothing left to wait for.
    await new Promise((resolve) => process.once("beforeExit", resolve));
    try {
      this.end(Number(process.exitCode ?? 0));
    } catch (error) {
      this.fail(error);
    }
    return this.ending ?? { status: 1, output: "" };
  }
}

module.exports = { SharedProgram };
