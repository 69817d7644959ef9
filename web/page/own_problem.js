// A problem of the visitor's own: its reference, its generator, and the helpers that it may have.
import { field, one, write } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { examplesIn } from "./examples.js";
import { sample } from "./problems.js";
import { languageOf } from "./recognise.js";
import { load, remember } from "./storage.js";
import { WORDS } from "./words.js";

const OPTIONAL = /** @type {const} */ (["validator", "checker", "examples"]);
const PYTHON_ONLY = /** @type {const} */ (["generator", "validator", "checker"]);
export const HELPERS = /** @type {const} */ (["reference", "generator", ...OPTIONAL]);

/** @typedef {typeof HELPERS[number]} Helper */

/** @param {string} folder @param {Helper} role */
export const helperSample = (folder, role) =>
  OPTIONAL.some((optional) => optional === role) ? "" : sample(`${folder}/${role}.py`);

/** @param {string} folder @param {Helper} role */
export const helperDraft = (folder, role) => Draft.named(`${folder}.${role}`, helperSample(folder, role));

export class OwnProblem {
  /** @param {ConstructorParameters<typeof Editor>[1]} listeners */
  constructor({ onSubmit, onChange }) {
    const hearChange = () => {
      this.editors.reference.setLanguage(this.referenceLanguage);
      onChange();
    };
    this.editors = /** @type {Record<Helper, Editor>} */ (
      Object.fromEntries(HELPERS.map((role) => [role, new Editor(one(`#${role}`), { onSubmit, onChange: hearChange })]))
    );
    field("#tolerance").value = String(load("settings")?.tolerance ?? "");
    field("#tolerance").oninput = () => {
      remember({ tolerance: this.tolerance });
      onChange();
    };
    one("#earlier-tolerance").onclick = () => {
      this.replaceTolerance(String(load("settings")?.earlierTolerance ?? ""));
      onChange();
    };
    this.#offerEarlierTolerance();
  }

  get tolerance() {
    return field("#tolerance").value;
  }

  /** The one that it replaces can be had back. @param {string} tolerance */
  replaceTolerance(tolerance) {
    if (tolerance === this.tolerance) return;
    remember({ tolerance, ...(this.tolerance !== "" && { earlierTolerance: this.tolerance }) });
    field("#tolerance").value = tolerance;
    this.#offerEarlierTolerance();
  }

  #offerEarlierTolerance() {
    const earlier = String(load("settings")?.earlierTolerance ?? "");
    one("#earlier-tolerance").hidden = earlier === "" || earlier === this.tolerance;
    write(one("#earlier-tolerance"), WORDS.backTo(earlier));
  }

  get texts() {
    return /** @type {Record<Helper, string>} */ (
      Object.fromEntries(HELPERS.map((role) => [role, this.editors[role].text]))
    );
  }

  get referenceLanguage() {
    return languageOf(this.editors.reference.text, "python");
  }

  /** @param {string} folder */
  show(folder) {
    for (const role of HELPERS) this.editors[role].show(helperDraft(folder, role), "python");
    this.editors.reference.setLanguage(this.referenceLanguage);
    // What has a say in the verdict is never out of sight.
    if (OPTIONAL.some((role) => this.editors[role].text.trim() !== ""))
      one("#more-helpers").toggleAttribute("open", true);
  }

  /** Or else what is wrong with it. @param {string} form @returns {import("./engine.js").OwnProblem | {error: import("./dom.js").Words}} */
  request(form) {
    const { texts } = this;
    const [generator, ...others] = PYTHON_ONLY.map((role) => languageOf(texts[role], "python"));
    if (generator !== "python") return { error: WORDS.generatorIsPython };
    if (others.some((language) => language !== "python")) return { error: WORDS.helperIsPython };
    const tolerance = this.tolerance.trim() === "" ? undefined : Number(this.tolerance);
    if (tolerance !== undefined && !(tolerance >= 0 && tolerance < Infinity)) return { error: WORDS.badTolerance };
    const examples = examplesIn(texts.examples);
    if (typeof examples === "number") return { error: WORDS.badExamples(examples) };
    const written = PYTHON_ONLY.filter((role) => texts[role].trim() !== "");
    return {
      form,
      reference: { language: this.referenceLanguage, source: texts.reference },
      ...Object.fromEntries(written.map((role) => [role, { language: "python", source: texts[role] }])),
      examples,
      tolerance,
    };
  }
}
