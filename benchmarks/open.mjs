// How soon the page of `puri open` can check, and what it adds to the time of a check.
// Usage: scripts/add-page test && node benchmarks/open.mjs
import { spawnSync } from "node:child_process";
import { launch, Visitor } from "../tests/web/site.mjs";
import { CACHE, PURI, sample, until, User } from "../tests/open/running.mjs";

const RUNS = 7;
const FAULTY = "any/mistake.java";

/** @param {string} what @param {number[]} milliseconds */
function print(what, milliseconds) {
  const seconds = milliseconds.map((each) => each / 1000).sort((a, b) => a - b);
  console.log(`${what}: median ${seconds[RUNS >> 1].toFixed(2)} s, worst ${seconds.at(-1).toFixed(2)} s`);
}

/** The browser is running already, as most people's is. The page can check once it has the catalogue. */
async function timeToStart(browser, user) {
  const page = await browser.newPage();
  const start = Date.now();
  const run = await user.open();
  const printed = Date.now() - start;
  await page.goto(run.address);
  const arrival = await page.waitForFunction(
    (name) => {
      const [entry] = performance.getEntriesByName(name);
      return entry && performance.timeOrigin + entry.responseEnd;
    },
    {},
    `${run.origin}/call/problems`,
  );
  const ready = (await arrival.jsonValue()) - start;
  await page.close();
  await run.quit();
  return { printed, ready };
}

function timeOfCommand() {
  const start = performance.now();
  spawnSync(PURI, ["check", "--fix-time", "0", `web/samples/${FAULTY}`], {
    env: { ...process.env, XDG_CACHE_HOME: CACHE },
  });
  return performance.now() - start;
}

/** Timed inside the page, so that driving the browser does not count. */
async function timeOfPage(browser, user, run) {
  const visitor = await Visitor.arrive(browser, run.address);
  await visitor.paste(sample(FAULTY));
  await visitor.page.waitForNetworkIdle({ idleTime: 1000 });
  const time = await visitor.page.evaluate(async () => {
    const result = document.querySelector("#result-done");
    const shown = new Promise((resolve) =>
      new MutationObserver(() => result.hidden || resolve()).observe(result, { attributes: true }),
    );
    const start = performance.now();
    document.querySelector("#check").click();
    await shown;
    await new Promise(requestAnimationFrame);
    if (result.dataset.verdict !== "wrong_answer") throw new Error(result.innerText);
    return performance.now() - start;
  });
  await visitor.leave();
  await until(() => user.isClearedAway(), "the search for a fix to stop");
  return time;
}

const user = new User();
const browser = await launch("chrome");
const starts = [];
while (starts.length < RUNS) starts.push(await timeToStart(browser, user));
print(
  "from the start to the address",
  starts.map(({ printed }) => printed),
);
print(
  "from the start to a page that can check",
  starts.map(({ ready }) => ready),
);

const run = await user.open();
timeOfCommand(); // the first check of all also compiles the driver
const [command, page] = [[], []];
while (page.length < RUNS) {
  command.push(timeOfCommand());
  page.push(await timeOfPage(browser, user, run));
}
print("a small fault in Java, by the command", command);
print("the same, from Check to the counterexample", page);
await browser.close();
await user.leave();
