// The page's guess at the language of pasted code.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { fileName, LANGUAGES } from "../../web/page/languages.js";
import { formOf, languageOf } from "../../web/page/recognise.js";

const sample = (folder, language) => fs.readFileSync(`web/samples/${folder}/${fileName("mistake", language)}`, "utf8");

test("each sample's language and form are found, whichever language is chosen", () => {
  for (const language of LANGUAGES) {
    for (const form of ["function", "program"]) {
      const source = sample(`own-${form}`, language);
      for (const chosen of LANGUAGES) assert.equal(languageOf(source, chosen), language, `${chosen}:\n${source}`);
      assert.equal(formOf(source, language), form, source);
    }
  }
});

test("one compiled language is not taken for another, or for a script", () => {
  for (const [language, source] of [
    ["java", "class Solution {\n  int solution(int n) {\n    var a = n;\n    return a;\n  }\n}"],
    ["kotlin", "import java.util.*;\npublic class Solution {\n  public fun solution(n: Int): Int { return n }\n}"],
    ["c", "#include <stdbool.h>\nint solution(int a[], size_t a_len) { return 0; }"],
    ["cpp", "#include <stdbool.h>\nusing namespace std;\nint solution(int n) { return 0; }"],
    ["cpp", "/*\ndef solution(n):\n*/\nint solution(int n) { return 0; }"],
    ["rust", "fn main() {\n  let n = 1;\n}"],
  ]) {
    for (const chosen of ["java", "cpp", "kotlin"]) assert.equal(languageOf(source, chosen), language, source);
  }
});
