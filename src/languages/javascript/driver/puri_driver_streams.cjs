// A program reaches its standard streams through `fs` in many ways: by number, or by a name that only Linux has. Here
// they are all led to the files that stand in for the streams.
"use strict";
const fs = require("node:fs");
const modules = require("node:module");
const { resolve } = require("node:path");

const INPUT_FILE = resolve("dev/stdin");
const OUTPUT_FILE = resolve("puri-output");
const CALLS = "appendFile close fstat open read readFile write writeFile writev".split(" ");

/** What `fs` is to use in place of a file's name or number. @type {Map<unknown, string | number>} */
const standIns = new Map([["/dev/stdin", INPUT_FILE]]);

function leadToStandIns() {
  for (const name of [...CALLS, ...CALLS.map((call) => `${call}Sync`)]) {
    const call = Reflect.get(fs, name);
    /** @type {(file: unknown, ...rest: unknown[]) => unknown} */
    const led = (file, ...rest) => call(standIns.get(file) ?? file, ...rest);
    Reflect.set(fs, name, Object.defineProperties(led, Object.getOwnPropertyDescriptors(call)));
  }
  modules.syncBuiltinESMExports();
}

/** The standard streams of one case after another. */
class SpareStreams {
  input = fs.openSync(INPUT_FILE, "r+");
  output = fs.openSync(OUTPUT_FILE, "w+");

  constructor() {
    standIns.set(1, fs.openSync(OUTPUT_FILE, "a")).set("/dev/stdout", OUTPUT_FILE);
  }

  /** @param {string} text */
  begin(text) {
    fs.ftruncateSync(this.input, fs.writeSync(this.input, text, 0));
    fs.ftruncateSync(this.output, 0);
    // A descriptor cannot be moved back to the start, so each case gets a new one.
    try {
      if (standIns.has(0)) fs.closeSync(0);
    } catch {
      // The program has closed it.
    }
    standIns.set(0, fs.openSync(INPUT_FILE, "r"));
  }

  printed() {
    const bytes = Buffer.alloc(fs.fstatSync(this.output).size);
    return bytes.toString("utf8", 0, fs.readSync(this.output, bytes, 0, bytes.length, 0));
  }
}

module.exports = { leadToStandIns, SpareStreams };
