// What comes after a counterexample: the line to look at, and a trace of the visitor's own code.
import { bilingual, startPlayer } from "../../assets/page/player.js";
import { make, one } from "./dom.js";
import { wordsFor } from "./engine.js";
import { WORDS } from "./words.js";

/** @typedef {import("./engine.js").FailedCheck} FailedCheck */
/** @typedef {import("./checker.js").Ask} Ask */

/** @param {import("./dom.js").Words} words */
const remark = (words) => make("p", { className: "small" }, ...bilingual(words));

export class FollowUp {
  /** @type {FailedCheck | undefined} */
  #failed;
  /** The engine takes one request at a time. */
  #working = Promise.resolve();
  /** @type {ReturnType<typeof startPlayer> | undefined} */
  #player;

  /** @param {import("./checker.js").Checker} checker @param {import("./editor.js").Editor} editor @param {() => void} onApply */
  constructor(checker, editor, onApply) {
    this.checker = checker;
    this.editor = editor;
    this.onApply = onApply;
    one("#step-through").onclick = () => this.#inTurn(one("#trace"), WORDS.starting, this.#trace);
  }

  clear() {
    this.#failed = undefined;
    one("#step-through").hidden = true;
    this.closeTrace();
  }

  closeTrace() {
    this.#player?.stop();
    one("#trace").replaceChildren();
  }

  /** A fix must pass a whole search, so none is looked for after an input of the visitor's own. @param {FailedCheck} failed @param {boolean} wasSearched */
  begin(failed, wasSearched) {
    this.#failed = failed;
    one("#step-through").hidden = !failed.canTrace;
    if (wasSearched) this.#inTurn(one("#diagnosis"), WORDS.seekingLine, this.#diagnose);
  }

  /**
   * @param {HTMLElement} box It shows `waiting` until the work has filled it.
   * @param {import("./dom.js").Words} waiting
   * @param {(ask: Ask, failed: FailedCheck) => Promise<import("./dom.js").Words | void>} work It may give an error.
   */
  #inTurn(box, waiting, work) {
    const failed = this.#failed;
    box.replaceChildren(remark(waiting));
    box.ariaBusy = "true";
    this.#working = this.#working.then(async () => {
      if (!failed || failed !== this.#failed) return;
      try {
        const error = await this.checker.run((ask) => work.call(this, ask, failed), { isQuiet: true });
        if (error) box.replaceChildren(remark(error));
      } catch (error) {
        if (failed === this.#failed) box.replaceChildren(remark(wordsFor(error)));
      }
      box.ariaBusy = null;
    });
  }

  /** @param {Ask} ask @param {FailedCheck} failed */
  async #diagnose(ask, failed) {
    const diagnosis = await ask("diagnose", failed);
    if ("error" in diagnosis) return diagnosis.error;
    const { html, line, text } = diagnosis;
    one("#diagnosis").innerHTML = html; // puri has escaped all that came from the user
    const isCurrent = () => this.editor.text === failed.solution.source;
    if (line && isCurrent()) this.editor.mark(line);
    if (text === undefined) return;
    const onclick = () => {
      if (!isCurrent()) return;
      this.editor.replaceLine(line, text);
      this.onApply();
    };
    one(".fix details").append(
      make("button", { id: "apply-fix", className: "primary", onclick }, ...bilingual(WORDS.apply)),
    );
  }

  /** @param {Ask} ask @param {FailedCheck} failed */
  async #trace(ask, failed) {
    const trace = await ask("trace", failed);
    if ("error" in trace) return trace.error;
    this.closeTrace();
    one("#trace").innerHTML = trace.player; // puri has escaped all that came from the user
    this.#player = startPlayer(one("#trace .player"), { step: 1, onStep() {} });
    this.#player.reveal();
    one("#trace #next").focus({ preventScroll: true });
  }
}
