// Starting, starting again, and quitting.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { until, userOf } from "./running.mjs";

/** Another program on the port, which says yes to everything. */
async function strangerOn(port, t) {
  const server = http.createServer((_, response) => response.end(`${"0".repeat(32)} ${"1".repeat(32)}`));
  await once(server.listen(port, "127.0.0.1"), "listening");
  t.after(() => server.close());
}

test("each run has the same port and a new secret", async (t) => {
  const user = userOf(t);
  const first = await user.open([]);
  await first.ask("problems"); // the closed connection lingers on the port
  assert.equal(await first.quit(), "SIGINT");
  assert.match(first.errors, /opening in your browser[^]*To quit, press Ctrl-C/);
  assert.deepEqual(fs.readdirSync(user.contacts), []);

  const second = await user.open(["--no-browser", "--lang", "ko"]);
  assert.equal(second.origin, first.origin);
  assert.equal((await second.post("/enter", { key: first.secret })).status, 401);
  await second.quit();
  assert.match(second.errors, /브라우저에 붙여 넣으세요[^]*Ctrl-C/);
});

test("a second start opens the page of the first", async (t) => {
  const user = userOf(t);
  const first = await user.open();
  const second = await user.open(["--port", first.port]);
  assert.equal(await second.ended, 0);
  assert.equal(second.address, first.address);
  assert.match(second.errors, /already running/);
  const key = (await user.opened(1)).split("=")[1];
  assert.equal(await (await first.post("/enter", { key })).text(), first.secret);
});

test("the file of a run that was killed misleads nobody", async (t) => {
  const user = userOf(t);
  const killed = await user.open(["--no-browser"]);
  await killed.quit("SIGKILL");
  const next = await user.open(["--no-browser"]);
  assert.equal(next.origin, killed.origin);
  assert.equal((await next.post("/enter")).status, 200);
  await next.quit("SIGKILL");

  await strangerOn(killed.port, t);
  const refused = await user.open(["--port", killed.port]);
  assert.equal(await refused.ended, 2);
  assert.equal(refused.output, "");
  const moved = await user.open(["--no-browser"]);
  assert.notEqual(moved.port, killed.port);
  assert.equal((await user.open(["--no-browser"])).address, moved.address);
  await moved.quit();
  assert.match(moved.errors, new RegExp(`another program has port \\d+, so this is port ${moved.port}`));
});

test("it serves even if it cannot keep a file", async (t) => {
  const user = userOf(t);
  const run = await user.open(undefined, { XDG_STATE_HOME: path.join(user.folder, "browser") });
  assert.equal((await run.post("/enter")).status, 200);
  await run.quit();
  assert.match(run.errors, /a second start will not find this one/);
});

test("Ctrl-C during a check leaves no child and no file", async (t) => {
  const user = userOf(t);
  const run = await user.open();
  const { source, started } = user.endlessSolution();
  const body = JSON.stringify({ problem: "42862", solution: { language: "python", source } });
  const lines = (await run.post("/call/check", { body })).text().catch(() => "");
  await started();
  assert.notDeepEqual(user.children(), []);
  assert.equal(await run.quit(), "SIGINT");
  assert.ok(user.isClearedAway());
  assert.doesNotMatch(await lines, /"answer"/);
});

test("hanging up ends the whole check, and not only the case under way", async (t) => {
  const user = userOf(t);
  const run = await user.open();
  // The reference is run by a thread of its own, and has a minute.
  const { source, started } = user.endlessSolution();
  const python = (text) => ({ language: "python", source: text });
  const own = { form: "function", reference: python(source), generator: python("print(1); print([]); print([])") };
  const body = JSON.stringify({ own, solution: python("def solution(n, lost, reserve): return n") });
  const hangUp = new AbortController();
  await run.post("/call/check", { body, signal: hangUp.signal });
  await started();
  hangUp.abort();
  await until(() => user.isClearedAway(), "the children to end");
  assert.equal((await run.post("/enter")).status, 200);
});

test("its messages name no option of the command, since the page has none", async (t) => {
  const run = await userOf(t).open();
  const { error } = await run.ask("explore", { problem: "square", text: "1 0\n1 2" });
  assert.match(error.en, /is not 0 or 1$/);
});
