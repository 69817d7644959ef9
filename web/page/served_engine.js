// The engine of `puri open`: the program that serves the page. src/server is the other side.
import { lost, post } from "./connection.js";
import { asJson, Unreachable } from "./engine.js";
import { RUN_BY_PURI } from "./languages.js";
import { SERVED_WORDS } from "./served_words.js";

/** @typedef {import("./engine.js").Engine} AnyEngine */

/** As in src/server/guard.hpp. The server would hang up on a larger request, and seem to have quit. */
const MAX_REQUEST_MB = 64;

/** @param {Response} response */
async function* linesOf(response) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece; !(piece = await reader.read()).done;) {
    const lines = piece.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines.filter(Boolean);
  }
}

/** @implements {AnyEngine} */
export class Engine {
  static languages = RUN_BY_PURI;
  static isSandboxed = false;

  /** Aborting closes the connection, and puri then ends the work. @type {AnyEngine["ask"]} */
  async ask(call, request, watcher) {
    const body = new Blob([asJson(request)]);
    if (body.size > MAX_REQUEST_MB * 2 ** 20) throw new Unreachable(SERVED_WORDS.tooLarge(MAX_REQUEST_MB));
    let answer;
    try {
      for await (const line of linesOf(await post(`/call/${call}`, body, watcher?.signal))) {
        watcher?.signal.throwIfAborted();
        const message = JSON.parse(line);
        if (message.progress) watcher?.onProgress(message.progress.activity, message.progress.share);
        answer = message.answer;
      }
    } catch (error) {
      watcher?.signal.throwIfAborted();
      // This is how fetch tells of a connection that was refused or broken.
      if (!(error instanceof TypeError)) throw error;
    }
    if (answer === undefined) throw lost();
    return answer;
  }
}
