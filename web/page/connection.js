// The tab's tie to the puri that serves it: the secret that lets it in, and the warning once that puri has quit.
import { one, write } from "./dom.js";
import { Unreachable } from "./engine.js";
import { SERVED_WORDS } from "./served_words.js";
import { load, save } from "./storage.js";

const MILLISECONDS_BETWEEN_LOOKS = 2000;

const keyInAddress = () => /^#key=(\w+)$/.exec(location.hash)?.[1];

/** The key leaves the address at once, so that nobody copies it along with that. */
function takeKeys() {
  const key = keyInAddress();
  if (key) history.replaceState(history.state, "", location.pathname + location.search);
  // The stored one serves a reload, a bookmark, and a shared link.
  return [key, load("secret")?.text].filter((each) => typeof each === "string");
}

/** @type {(path: string, key: string, options?: RequestInit) => Promise<Response>} */
const postWith = (path, key, options) =>
  fetch(path, { ...options, method: "POST", headers: { Authorization: `Bearer ${key}` } });

/** Trades a key for the secret. Nothing if puri refuses it, or is gone. @param {string} key */
async function enterWith(key) {
  try {
    const response = await postWith("/enter", key);
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

const keys = takeKeys();
const why = keys.length > 0 ? SERVED_WORDS.hasQuit : SERVED_WORDS.needsAddress;

/** @param {boolean} isLost */
function showLoss(isLost) {
  const warning = one("#connection-lost");
  // A screen reader reads the warning out whenever it is written.
  if (isLost !== warning.hasChildNodes()) write(warning, isLost ? why : undefined);
}

/** Shows the warning, and gives the error to throw. */
export function lost() {
  showLoss(true);
  return new Unreachable(why);
}

/** @param {string} secret */
async function watch(secret) {
  if (!document.hidden) showLoss((await enterWith(secret)) === undefined);
  setTimeout(watch, MILLISECONDS_BETWEEN_LOOKS, secret);
}

async function enter() {
  for (const key of keys) {
    const secret = await enterWith(key);
    if (secret === undefined) continue;
    save("secret", { text: secret });
    setTimeout(watch, MILLISECONDS_BETWEEN_LOOKS, secret);
    return secret;
  }
  showLoss(true);
  return undefined;
}

const entering = enter();

// The address of a later run may be pasted into this tab, and that run may have a newer page.
addEventListener("hashchange", () => keyInAddress() && location.reload());

/** Throws if puri does not take the request. @param {string} path @param {Blob} body @param {AbortSignal} [signal] */
export async function post(path, body, signal) {
  const secret = await entering;
  const response = secret && (await postWith(path, secret, { body, signal }));
  if (!response || !response.ok) throw lost();
  return response;
}
