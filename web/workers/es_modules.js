// Turns `import` and `export` into what a script can run. Every line stays where it was.
import * as acorn from "acorn";
import { nodesIn, parsed, Rewriter } from "../../src/languages/javascript/driver/puri_driver_syntax.cjs";

/** For a whole program, whose exports nothing reads. @param {string} source */
export function asScript(source) {
  const program = parsed(acorn, source);
  if (program?.sourceType !== "module") return source;
  const rewriter = new Rewriter(source).asScript(program);
  // A module may declare a `require` or a `__dirname` of its own.
  for (const edit of rewriter.edits) edit.text = edit.text.replaceAll("require(", "arguments[0](");
  return `"use strict";{${rewriter.edited()}\n}`;
}

/** For a scope that has $import and $meta, in place of import() and import.meta. @param {string} code */
export function withImportCallsRequired(code) {
  const program = /\bimport\s*[.(]/.test(code) && parsed(acorn, code);
  if (!program) return code;
  const rewriter = new Rewriter(code);
  for (const { type, start, end, meta } of [...nodesIn(program)].sort((a, b) => a.start - b.start)) {
    if (type === "ImportExpression") rewriter.replace(start, start + "import".length, "$import");
    if (type === "MetaProperty" && meta.name === "import") rewriter.replace(start, end, "$meta");
  }
  return rewriter.edited();
}
