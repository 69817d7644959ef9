// The first screen: a solution, and the input on which it fails.
import { choose, field, onChoice, one } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { examplesIn } from "./examples.js";
import { linkTo } from "./link.js";
import { copy, notify } from "./notice.js";
import { BUILT_IN, fileName, FORMS, LANGUAGES, sample } from "./problems.js";
import { languageOf } from "./recognise.js";
import { markStale, revealResult, showChecked, showIdle, showMessage, showProgress } from "./result.js";
import { Runners } from "./runners.js";
import { load, remember, setting } from "./storage.js";
import { WORDS } from "./words.js";

const PROBLEMS = /** @type {const} */ ([...BUILT_IN, "own"]);
const REQUIRED_HELPERS = /** @type {const} */ (["reference", "generator"]);
const OPTIONAL_HELPERS = /** @type {const} */ (["validator", "checker", "examples"]);
const HELPERS = [...REQUIRED_HELPERS, ...OPTIONAL_HELPERS];
const PYTHON_HELPERS = /** @type {const} */ (["generator", "validator", "checker"]);
const EXTENSIONS = { "C++": "cpp", Java: "java", Kotlin: "kt", Rust: "rs", Go: "go" };

/** @type {<Value>(values: readonly Value[], value: unknown) => Value | undefined} */
const among = (values, value) => values.find((each) => each === value);

export class CheckScreen {
  problem = setting("problem", PROBLEMS);
  language = setting("codeLanguage", LANGUAGES);
  form = setting("form", FORMS);
  engine = new Engine();
  runners = new Runners();
  /** Each problem's last counterexample, and what defined the problem then. @type {Map<string, {input: string, definition: string}>} */
  counterexamples = new Map();
  /** @type {symbol | undefined} Stands for the check that is under way. */
  running;
  stopping = Promise.resolve();

  /** @param {(problem: any, input: string) => void} onWalkThrough */
  constructor(onWalkThrough) {
    const listeners = { onSubmit: () => this.check(), onChange: () => this.hearChange() };
    this.editors = {
      solution: new Editor(one("#solution"), listeners),
      reference: new Editor(one("#reference"), listeners),
      generator: new Editor(one("#generator"), listeners),
      validator: new Editor(one("#validator"), listeners),
      checker: new Editor(one("#checker"), listeners),
      examples: new Editor(one("#examples"), listeners),
    };
    onChoice("problem", (problem) => this.select({ problem }));
    onChoice("code-language", (language) => this.select({ language }));
    onChoice("form", (form) => this.select({ form }));
    // The second click of a double click is not meant for Stop.
    one("#check").onclick = ({ detail }) => (this.running ? detail > 1 || this.stop() : this.check());
    one("#sample").onclick = one("#first-sample").onclick = () => this.trySample();
    one("#template").onclick = () =>
      this.loadOurs({ solution: sample(`${this.folder}/${fileName("template", this.language)}`) });
    one("#share-check").onclick = async () => copy(await linkTo(this.shared()), WORDS.linkCopied);
    one("#copy-input").onclick = () => copy(this.counterexample ?? "", WORDS.inputCopied);
    one("#walk-through").onclick = () => onWalkThrough(this.problem, this.counterexample ?? "");
    field("#tolerance").value = String(load("settings")?.tolerance ?? "");
    field("#tolerance").oninput = () => remember({ tolerance: field("#tolerance").value });
    this.select({});
    this.engine.start();
  }

  /** In web/samples. It also names the problem's drafts. */
  get folder() {
    return this.problem === "own" ? `own-${this.form}` : this.problem;
  }

  get definition() {
    return this.problem === "own" ? JSON.stringify(HELPERS.map((role) => this.editors[role].text)) : "";
  }

  get counterexample() {
    return this.counterexamples.get(this.folder)?.input;
  }

  /** @param {keyof CheckScreen["editors"]} role */
  draftOf(role) {
    if (among(OPTIONAL_HELPERS, role)) return Draft.named(`${this.folder}.${role}`, "");
    if (role !== "solution") return Draft.named(`${this.folder}.${role}`, sample(`${this.folder}/${role}.py`));
    const start = fileName(this.problem === "own" ? "mistake" : "template", this.language);
    return Draft.named(`${this.folder}.${this.language}`, sample(`${this.folder}/${start}`));
  }

  referenceLanguage() {
    return languageOf(this.draftOf("reference").text) === "javascript" ? "javascript" : "python";
  }

  /** @param {Partial<Pick<CheckScreen, "problem" | "language" | "form">>} changes */
  select(changes) {
    this.stop();
    Object.assign(this, changes);
    const { problem, language, form } = this;
    if (Object.keys(changes).length > 0) remember({ problem, codeLanguage: language, form });
    choose("problem", problem);
    choose("code-language", language);
    choose("form", form);
    for (const name of PROBLEMS) one(`#about-${name}`).hidden = name !== problem;
    one("#helpers").hidden = one("#more-helpers").hidden = problem !== "own";
    this.editors.solution.show(this.draftOf("solution"), language);
    if (problem === "own") {
      this.editors.reference.show(this.draftOf("reference"), this.referenceLanguage());
      for (const role of /** @type {const} */ (["generator", ...OPTIONAL_HELPERS]))
        this.editors[role].show(this.draftOf(role), "python");
      // What has a say in the verdict is never out of sight.
      if (OPTIONAL_HELPERS.some((role) => this.editors[role].text.trim() !== ""))
        one("#more-helpers").toggleAttribute("open", true);
    }
    showIdle();
  }

  hearChange() {
    markStale();
    if (this.problem === "own") this.editors.reference.setLanguage(this.referenceLanguage());
  }

  /** Gives whether any work of the user's was put aside. @param {Partial<Record<keyof CheckScreen["editors"], string>>} texts @param {boolean} isOurs */
  replace(texts, isOurs) {
    const roles = /** @type {const} */ (["solution", ...HELPERS]);
    const kept = roles.filter((role) => texts[role] !== undefined && this.draftOf(role).replace(texts[role], isOurs));
    this.counterexamples.delete(this.folder);
    this.select({});
    return kept.length > 0;
  }

  /** @param {Parameters<CheckScreen["replace"]>[0]} texts */
  loadOurs(texts) {
    if (this.replace(texts, true)) notify(WORDS.workKept);
  }

  trySample() {
    const helpers =
      this.problem === "own"
        ? HELPERS.map((role) => [role, among(OPTIONAL_HELPERS, role) ? "" : sample(`${this.folder}/${role}.py`)])
        : [];
    this.loadOurs({
      solution: sample(`${this.folder}/${fileName("mistake", this.language)}`),
      ...Object.fromEntries(helpers),
    });
    if (document.activeElement === one("#first-sample")) one("#check").focus({ preventScroll: true });
    this.check();
  }

  /** @returns {import("./link.js").Shared} */
  shared() {
    const { problem, language, form, editors, counterexample } = this;
    const common = { screen: "check", problem, language, code: editors.solution.text };
    if (problem !== "own")
      return { ...common, input: counterexample && counterexample.length <= 10_000 ? counterexample : undefined };
    return {
      ...common,
      form,
      tolerance: field("#tolerance").value,
      ...Object.fromEntries(HELPERS.map((role) => [role, editors[role].text])),
    };
  }

  /** Shows what a link holds, and runs none of it. Gives whether any work was put aside. @param {import("./link.js").Shared} shared */
  open({ code, input, reference, generator, validator = "", checker = "", examples = "", tolerance, ...choices }) {
    const problem = among(PROBLEMS, choices.problem);
    if (!problem) throw new Error("an unknown problem");
    this.select({
      problem,
      language: among(LANGUAGES, choices.language) ?? this.language,
      form: among(FORMS, choices.form) ?? this.form,
    });
    const kept = this.replace(
      problem === "own" ? { solution: code, reference, generator, validator, checker, examples } : { solution: code },
      false,
    );
    if (problem === "own") remember({ tolerance: (field("#tolerance").value = tolerance ?? "") });
    else if (input !== undefined) this.counterexamples.set(this.folder, { input, definition: "" });
    return kept;
  }

  /** Not true if the code cannot run here, which the result then says. Code in the page's other language moves to that one's draft. */
  settleLanguages() {
    const source = this.editors.solution.text;
    const found = languageOf(source);
    const helpers =
      this.problem === "own"
        ? /** @type {const} */ (["reference", ...PYTHON_HELPERS]).map((role) => languageOf(this.editors[role].text))
        : [];
    const foreign = /** @type {keyof EXTENSIONS | undefined} */ (
      [found, ...helpers].find((name) => name && name in EXTENSIONS)
    );
    if (found === "C#") return void showMessage(WORDS.needsCommand(found), WORDS.notRun(found));
    if (helpers[1] === "javascript") return void showMessage(WORDS.cannotCheck, WORDS.generatorIsPython);
    if (helpers.slice(2).includes("javascript")) return void showMessage(WORDS.cannotCheck, WORDS.helperIsPython);
    if (foreign) {
      const problem =
        this.problem === "own"
          ? `--reference REFERENCE --generator GENERATOR${this.form === "function" ? " --function" : ""}`
          : this.problem;
      showMessage(
        WORDS.needsCommand(foreign),
        WORDS.useCommand(foreign),
        `puri check ${problem} ${foreign === found ? `Solution.${EXTENSIONS[foreign]}` : "SOLUTION"}`,
      );
      return false;
    }
    const language = among(LANGUAGES, found);
    if (language && language !== this.language) {
      this.select({ language });
      this.draftOf("solution").replace(source, false);
      this.select({});
      notify(WORDS.languageSwitched(language === "python" ? "Python" : "JavaScript"));
    }
    return true;
  }

  /** Nothing if a field is wrong, which the result then says. @returns {Omit<import("./engine.js").CheckRequest, "slowdown"> | undefined} */
  request() {
    const last = this.counterexamples.get(this.folder);
    const { solution, reference } = this.editors;
    const request = {
      problem: this.problem,
      solution: { language: this.language, source: solution.text },
      earlierInput: last?.definition === this.definition ? last.input : undefined,
    };
    if (this.problem !== "own") return request;
    const typed = field("#tolerance").value.trim();
    if (typed !== "" && !(Number(typed) >= 0 && Number(typed) < Infinity))
      return void showMessage(WORDS.cannotCheck, WORDS.badTolerance);
    const examples = examplesIn(this.editors.examples.text);
    if (typeof examples === "number") return void showMessage(WORDS.cannotCheck, WORDS.badExamples(examples));
    const written = PYTHON_HELPERS.filter((role) => this.editors[role].text.trim() !== "");
    /** @type {import("./engine.js").OwnProblem} */
    const own = {
      form: this.form,
      reference: { language: this.referenceLanguage(), source: reference.text },
      ...Object.fromEntries(written.map((role) => [role, { language: "python", source: this.editors[role].text }])),
      examples,
      tolerance: typed === "" ? undefined : Number(typed),
    };
    return { ...request, own };
  }

  async check() {
    this.stop();
    const request = this.settleLanguages() ? this.request() : undefined;
    if (!request) return revealResult();
    const { definition } = this;
    const run = (this.running = Symbol());
    const needsPython = request.own !== undefined || this.language === "python";
    this.editors.solution.mark(0);
    showProgress(needsPython ? WORDS.loadingPython : WORDS.starting);
    revealResult();
    try {
      await this.stopping;
      const [slowdown] = await Promise.all([
        this.runners.slowdownOf(request.solution.language),
        needsPython && this.runners.slowdownOf("python"),
      ]);
      if (this.running !== run) return;
      showProgress(WORDS.starting);
      const checked = await this.engine.check(
        { ...request, slowdown },
        {
          run: (job, inputs) => this.runners.run(job, inputs),
          onProgress: ({ activity, share }) => showProgress(activity, share),
        },
      );
      if ("error" in checked) showMessage(WORDS.cannotCheck, checked.error);
      else this.show(checked, request.solution.source, definition);
    } catch (error) {
      if (this.running !== run) return;
      showMessage(WORDS.cannotCheck, WORDS.couldNotLoad(String(error)));
    }
    this.running = undefined;
  }

  /** @param {import("./engine.js").Checked} checked @param {string} source @param {string} definition */
  show(checked, source, definition) {
    if (checked.input !== undefined) this.counterexamples.set(this.folder, { input: checked.input, definition });
    if (checked.verdict === "pass") this.counterexamples.delete(this.folder);
    showChecked(checked, this.problem !== "own");
    if (source === this.editors.solution.text) this.editors.solution.mark(checked.line);
    else markStale();
  }

  stop() {
    if (!this.running) return;
    this.running = undefined;
    this.engine.stop();
    this.engine.start();
    this.stopping = this.runners.stop();
    showMessage(WORDS.stopped, WORDS.noVerdict);
  }
}
