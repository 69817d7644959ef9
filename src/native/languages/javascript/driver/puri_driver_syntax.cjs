// Rewrites a file that holds a function, so that its test calls can be skipped. Every line stays where it was.
"use strict";

/** @typedef {Record<string, any>} Node */
/** @typedef {{line: number, names: string[]}} Statement */

/** In the order of the source. The names of properties are left out. @param {Node} node */
function childrenOf(node) {
  /** @type {Node[]} */
  const children = [];
  for (const key in node) {
    const value = node[key];
    if ((key === "property" || key === "key") && !node.computed) continue;
    if (Array.isArray(value)) for (const item of value) item && children.push(item);
    else if (value?.type) children.push(value);
  }
  return children.sort((first, second) => first.start - second.start);
}

/** @type {(node: Node) => Generator<Node>} */
function* nodesIn(node) {
  for (const pending = [node]; pending.length > 0;) {
    const next = /** @type {Node} */ (pending.pop());
    yield next;
    for (const child of childrenOf(next)) pending.push(child);
  }
}

/** @type {(node?: Node) => boolean} */
const isFunction = (node) => /Function|Class/.test(node?.type ?? "");

/** Null if it does not parse, which V8 will explain better. @type {(acorn: any, source: string) => Node | null} */
function parsed(acorn, source) {
  for (const sourceType of ["script", "module"]) {
    try {
      return acorn.parse(source, {
        ecmaVersion: "latest",
        sourceType,
        locations: true,
        allowReturnOutsideFunction: true,
      });
    } catch {
      continue;
    }
  }
  return null;
}

class Rewriter {
  /** @type {{start: number, end: number, text: string}[]} */
  edits = [];
  /** @type {Statement[]} */
  statements = [];

  /** @param {string} source @param {string} name */
  constructor(source, name) {
    this.source = source;
    this.name = name;
  }

  /** @param {number} start @param {number} end @param {string} text */
  replace(start, end, text) {
    const lineEnds = this.source.slice(start, end).split("\n").length - 1;
    this.edits.push({ start, end, text: text + "\n".repeat(lineEnds) });
  }

  /** @param {Node} node @param {string} before @param {string} after @param {() => void} [within] */
  surround(node, before, after, within) {
    this.replace(node.start, node.start, before);
    within?.();
    this.replace(node.end, node.end, after);
  }

  /** Gives its number. @param {Node} node */
  register(node) {
    const names = [...nodesIn(node)].filter((each) => each.type === "Identifier").map((each) => each.name);
    return this.statements.push({ line: node.loc.start.line, names }) - 1;
  }

  /** Makes the solution throw while the top level runs. @param {Node | undefined} name @param {Node | undefined} value */
  guard(name, value) {
    if ((name?.name ?? name?.property?.name) !== this.name || !value?.params) return;
    if (value.expression) return this.surround(value.body, "($puri.guard(), ", ")");
    const first = value.body.body.find((/** @type {Node} */ statement) => !statement.directive);
    if (first) this.replace(first.start, first.start, ";$puri.guard();");
  }

  /** @param {Node} node */
  import(node) {
    const from = `require(${node.source.raw})`;
    const bindings = node.specifiers.map(({ local, imported } = /** @type {Node} */ ({})) =>
      imported && imported.name !== "default"
        ? `const ${local.name} = ${from}.${imported.name};`
        : `const ${local.name} = ${from};`,
    );
    this.replace(node.start, node.end, `${from};${bindings.join("")}`);
  }

  /** @param {Node} node */
  statement(node) {
    if (node.type === "ImportDeclaration") {
      this.import(node);
    } else if (node.type.startsWith("Export")) {
      const isValue = node.type === "ExportDefaultDeclaration" && !node.declaration.id;
      this.replace(node.start, node.declaration?.start ?? node.end, isValue ? "module.exports = " : ";");
      if (node.declaration && !isValue) this.statement(node.declaration);
    } else if (node.type === "VariableDeclaration") {
      for (const declarator of node.declarations) {
        if (isFunction(declarator.init)) this.guard(declarator.id, declarator.init);
        else if (declarator.init)
          this.surround(declarator.init, `$puri.value(${this.register(declarator)}, () => (`, "))");
      }
    } else if (isFunction(node)) {
      this.guard(node.id, node);
    } else if (!node.directive) {
      const after = `} catch ($error) { $puri.caught(${this.register(node)}, $error); }`;
      this.surround(node, "try {", after, () => this.guard(node.expression?.left, node.expression?.right));
    }
  }

  /** The source with the edits, which were made from its start to its end. */
  edited() {
    let code = "";
    let copied = 0;
    for (const { start, end, text } of this.edits) {
      code += this.source.slice(copied, start) + text;
      copied = end;
    }
    return code + this.source.slice(copied);
  }

  /** @param {Node} program */
  rewrite(program) {
    program.body.forEach((/** @type {Node} */ node) => this.statement(node));
    const opening = program.sourceType === "module" ? '"use strict";' : "";
    return `${opening}${this.edited()}\n;return typeof ${this.name} === "function" ? ${this.name} : undefined;`;
  }
}

/** One run of the top level. An error is forgiven only if it follows from a skipped call. */
class TopLevel {
  static SKIP = Symbol("test call");
  skipsCalls = true;
  /** @type {number[]} */
  skipped = [];
  /** @type {number[]} */
  forgiven = [];
  /** What the statements that did not finish could have set. @type {Set<string>} */
  unfinished = new Set();

  /** @param {Statement[]} statements @param {string} name @param {(error: unknown) => number} lineOfCaller */
  constructor(statements, name, lineOfCaller) {
    this.statements = statements;
    this.name = name;
    this.lineOfCaller = lineOfCaller;
  }

  /** What process.exit() throws while the top level runs. */
  exitRequest() {
    return (this.exit = new Error("process.exit() ends the program before the judge can call the function"));
  }

  guard() {
    if (!this.skipsCalls) return;
    this.skipped.push(this.lineOfCaller(new Error()));
    throw TopLevel.SKIP;
  }

  /** An empty list stands in for a skipped value, since it can be destructured. @param {number} index @param {() => unknown} compute */
  value(index, compute) {
    try {
      return compute();
    } catch (error) {
      this.caught(index, error);
      return [];
    }
  }

  /** @param {number} index @param {unknown} error */
  caught(index, error) {
    const { line, names } = this.statements[index];
    if (error !== TopLevel.SKIP) {
      const endsTheTests = error === this.exit && this.skipped.length > 0;
      if (!endsTheTests && !names.some((name) => this.unfinished.has(name))) throw error;
      this.forgiven.push(line);
    }
    for (const name of names)
      if (!(name in globalThis) && name !== "require" && name !== this.name) this.unfinished.add(name);
  }
}

/** The body of a function that takes $puri, a TopLevel, and returns the solution. @param {any} acorn @param {string} source @param {string} name */
function rewritten(acorn, source, name) {
  const rewriter = new Rewriter(source, name);
  const program = parsed(acorn, source);
  return { code: program ? rewriter.rewrite(program) : source, statements: rewriter.statements };
}

module.exports = { childrenOf, nodesIn, parsed, Rewriter, rewritten, TopLevel };
