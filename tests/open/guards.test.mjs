// Nobody but the user's own page may reach the server.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { after, test } from "node:test";
import { User } from "./running.mjs";

const user = new User();
after(() => user.leave());
const run = await user.open(["--port", "0"]);

/** All that the server says to these bytes, until it hangs up. */
async function replyTo(bytes) {
  const socket = net.connect(run.port, "127.0.0.1");
  let reply = "";
  socket.setEncoding("utf8").on("data", (text) => (reply += text));
  socket.on("error", () => {}); // it may hang up with a body unread
  socket.write(bytes);
  await new Promise((resolve) => socket.on("close", resolve));
  return reply;
}

/** A request as the page makes it, but for the changes. A header that is undefined is left out. */
function request({ line = "POST /call/problems", body = "{}", ...changes } = {}) {
  const headers = {
    Host: `127.0.0.1:${run.port}`,
    Origin: run.origin,
    Authorization: `Bearer ${run.secret}`,
    "Content-Length": body.length,
    ...changes,
  };
  const lines = Object.entries(headers).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => `${name}: ${value}\r\n`),
  );
  return `${line} HTTP/1.1\r\n${lines.join("")}\r\n${body}`;
}

const statusOf = async (changes) => Number((await replyTo(request(changes))).split(" ")[1]);

test("the page's own request is answered", async () => {
  assert.match(await replyTo(request()), /^HTTP\/1.1 200[^]*체육복/);
});

test("it listens on the loopback address alone", () => {
  const port = Number(run.port).toString(16).toUpperCase().padStart(4, "0");
  const sockets = ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(fs.existsSync)
    .flatMap((table) => fs.readFileSync(table, "utf8").split("\n"))
    .map((row) => row.trim().split(/\s+/));
  const listening = sockets.filter(([, local, , state]) => state === "0A" && local.endsWith(`:${port}`));
  assert.deepEqual(
    listening.map(([, local]) => local),
    [`0100007F:${port}`],
  );
});

test("every call needs the whole secret", async () => {
  const nearMiss = run.secret.slice(0, -1) + (run.secret.endsWith("0") ? "1" : "0");
  const keys = ["", run.secret.slice(0, -1), `${run.secret}0`, nearMiss];
  for (const line of ["POST /call/check", "POST /invite", "POST /enter"]) {
    for (const Authorization of [undefined, run.secret, ...keys.map((key) => `Bearer ${key}`)])
      assert.equal(await statusOf({ line, body: "", Authorization }), 401, `${line} with ${Authorization}`);
  }
});

test("another name for the host is refused, as after DNS rebinding", async () => {
  const own = `127.0.0.1:${run.port}`;
  for (const Host of [undefined, "127.0.0.1", `localhost:${run.port}`, `site.test:${run.port}`, [own, "site.test"]]) {
    assert.equal(await statusOf({ Host }), 403, String(Host));
    assert.equal(await statusOf({ Host, line: "GET /", body: "", Origin: undefined }), 403, String(Host));
  }
});

test("another origin is refused, even with the secret", async () => {
  for (const Origin of [undefined, "null", "http://site.test", "http://127.0.0.1", `${run.origin}0`])
    assert.equal(await statusOf({ Origin }), 403, Origin);
  assert.equal(await statusOf({ line: "GET /main.js", body: "", Origin: "http://site.test" }), 403);
  const preflight = await replyTo(request({ line: "OPTIONS /call/check", body: "", Origin: "http://site.test" }));
  assert.match(preflight, /^HTTP\/1.1 403/);
  assert.doesNotMatch(preflight, /access-control/i);
});

test("a body that is too large, or of no known size, is refused unread", async () => {
  assert.equal(await statusOf({ "Content-Length": 64 * 2 ** 20 + 1 }), 413);
  assert.equal(await statusOf({ line: "POST /enter", Authorization: undefined }), 413);
  assert.equal(await statusOf({ "Content-Length": undefined }), 411);
  assert.equal(await statusOf({ "Transfer-Encoding": "chunked" }), 411);
  assert.equal(await statusOf({ "Content-Encoding": "gzip" }), 411);
});

test("the body of a refused request is not taken for another request", async () => {
  const reply = await replyTo(request({ Origin: "http://site.test", body: `${"\r\n".repeat(4096)}${request()}` }));
  assert.deepEqual(reply.match(/^HTTP\/1.1 \d+/gm), ["HTTP/1.1 403"]);
});

test("a GET gives only the page's files, which hold no secret and cannot be framed", async () => {
  const get = (where) => replyTo(request({ line: `GET ${where}`, body: "", Authorization: undefined }));
  for (const where of ["/", "/main.js"]) {
    const reply = await get(where);
    assert.match(reply, /^HTTP\/1.1 200[^]*frame-ancestors 'none'[^]*referrer-policy: same-origin/);
    assert.ok(!reply.includes(run.secret));
  }
  for (const where of ["/call/problems", "/invite", "/browser", "/../browser", "/%2e%2e/python/puri_driver.py"])
    assert.match(await get(where), /^HTTP\/1.1 404/, where);
  assert.equal(await statusOf({ line: "PUT /call/problems" }), 405);
});

test("the browser's command line has only a ticket, which works once", async () => {
  const key = (await user.opened(1)).replace(`${run.origin}/#key=`, "");
  assert.notEqual(key, run.secret);
  assert.equal((await run.post("/call/problems", { key, body: "{}" })).status, 401);
  assert.equal(await (await run.post("/enter", { key })).text(), run.secret);
  assert.equal((await run.post("/enter", { key })).status, 401);
});

test("only the user can read the file with the secret", () => {
  const modes = [user.contacts, path.join(user.contacts, `port-${run.port}`)].map((each) => fs.statSync(each).mode);
  assert.deepEqual(
    modes.map((mode) => mode & 0o777),
    [0o700, 0o600],
  );
});

test("no other process can listen on the port beside it", async () => {
  const [error] = await once(net.createServer().listen(run.port, "127.0.0.1"), "error");
  assert.equal(error.code, "EADDRINUSE");
  // Two servers that both set SO_REUSEPORT would share it.
  const other = await user.open(["--port", run.port], { XDG_STATE_HOME: path.join(user.folder, "another user") });
  assert.equal(await other.ended, 2);
  assert.match(other.errors, /cannot listen on port/);
});

test("a malformed call gets an error, and the server goes on", async () => {
  const solution = { language: "../python", source: "" };
  for (const [call, fields] of [
    ["none", {}],
    ["check", []],
    ["check", { problem: "42862", solution }],
  ])
    assert.match((await run.ask(call, fields)).error.en, /unexpected error/);
  assert.match(await replyTo(request({ body: "{" })), /unexpected error/);
  assert.equal((await run.ask("explore", { problem: "fraction", text: "14" })).answer, "2/4");
});
