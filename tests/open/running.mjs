// Starts `puri open` as a user would. The command must have its page: scripts/add-page test
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BUILD = path.resolve(process.env.PURI_BUILD ?? "build/test");
export const PURI = path.join(BUILD, "puri");
export const CACHE = path.join(BUILD, "cache");

export const sample = (name) => fs.readFileSync(`web/samples/${name}`, "utf8");

export async function until(condition, what) {
  for (const deadline = Date.now() + 120_000; !(await condition()); await sleep(20))
    assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
}

/** One user's folders and runs of puri. Their browser only writes down the addresses that it is given. */
export class User {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "puri-open-"));
  scratch = path.join(this.folder, "scratch");
  contacts = path.join(this.folder, "state/puri/open");
  #runs = [];

  constructor() {
    fs.mkdirSync(this.scratch);
    fs.writeFileSync(path.join(this.folder, "opened"), "");
    fs.writeFileSync(path.join(this.folder, "browser"), `#!/bin/sh\necho "$1" >>'${this.folder}/opened'\n`, {
      mode: 0o755,
    });
  }

  /** The address that the browser is given when it is started for this time, counted from 1. */
  async opened(time) {
    const addresses = () => fs.readFileSync(path.join(this.folder, "opened"), "utf8").split("\n").slice(0, -1);
    await until(() => addresses().length >= time, "the browser");
    return addresses()[time - 1];
  }

  /** Resolves once puri has printed its address, or has ended. */
  async open(words = ["--port", "0", "--no-browser"], environment = {}) {
    const child = spawn(PURI, ["open", ...words], {
      cwd: this.folder,
      env: {
        ...process.env,
        LC_ALL: "C.UTF-8",
        BROWSER: path.join(this.folder, "browser"),
        TMPDIR: this.scratch,
        XDG_STATE_HOME: path.join(this.folder, "state"),
        XDG_CACHE_HOME: CACHE,
        ...environment,
      },
    });
    const run = new Run(child);
    this.#runs.push(run);
    await Promise.race([once(child.stdout, "data"), run.ended]);
    return run;
  }

  /** The processes that work in puri's scratch folders. */
  children() {
    return fs.readdirSync("/proc").filter((name) => {
      try {
        return /^\d+$/.test(name) && fs.readlinkSync(`/proc/${name}/cwd`).startsWith(this.scratch);
      } catch {
        return false; // it has just ended
      }
    });
  }

  /** A solution that makes the file `started`, and then never ends. */
  endlessSolution() {
    const mark = path.join(this.folder, "started");
    fs.rmSync(mark, { force: true });
    return {
      source: `import time\ndef solution(n, lost, reserve):\n    open("${mark}", "w").close()\n    time.sleep(1000)\n`,
      started: () => until(() => fs.existsSync(mark), "the solution"),
    };
  }

  isClearedAway() {
    return this.children().length === 0 && fs.readdirSync(this.scratch).length === 0;
  }

  async leave() {
    await Promise.all(this.#runs.map((run) => run.quit()));
    fs.rmSync(this.folder, { recursive: true });
  }
}

class Run {
  output = "";
  errors = "";

  constructor(child) {
    this.child = child;
    child.stdout.setEncoding("utf8").on("data", (text) => (this.output += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.errors += text));
    /** Its exit status, or else the signal that ended it. */
    this.ended = once(child, "close").then(([status, signal]) => status ?? signal);
  }

  get address() {
    assert.match(this.output, /^http:\/\/127\.0\.0\.1:\d+\/#key=[0-9a-f]{32}\n$/, this.errors);
    return this.output.trim();
  }

  get origin() {
    return new URL(this.address).origin;
  }

  get port() {
    return new URL(this.address).port;
  }

  get secret() {
    return this.address.split("=")[1];
  }

  post(where, { key = this.secret, ...options } = {}) {
    const headers = { Origin: this.origin, Authorization: `Bearer ${key}` };
    return fetch(this.origin + where, { method: "POST", headers, ...options });
  }

  /** Makes one of the page's calls, and gives its answer. */
  async ask(call, request = {}) {
    const lines = await (await this.post(`/call/${call}`, { body: JSON.stringify(request) })).text();
    return JSON.parse(lines.trim().split("\n").at(-1)).answer;
  }

  quit(signal = "SIGINT") {
    this.child.kill(signal);
    return this.ended;
  }
}

/** A user who leaves when the test ends. @param {import("node:test").TestContext} test */
export function userOf(test) {
  const user = new User();
  test.after(() => user.leave());
  return user;
}
