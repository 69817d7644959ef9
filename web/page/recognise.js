// Guesses about pasted code: its language, and whether it is a function or a program.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";

/** @typedef {import("./languages.js").Language} Language */

const PARSERS = { python: pythonLanguage.parser, javascript: javascriptLanguage.parser };

/** In this order, since a later language's signs may stand in an earlier one's code. */
const SIGNS = /** @type {const} */ ([
  ["python", /^\s*def \w+\s*\(.*\).*:/m],
  ["c", /^(?![^]*\b(?:using namespace|std::))[^]*#\s*include\s*<stdbool\.h>/],
  ["cpp", /^\s*#\s*include\s*[<"]|^\s*using namespace \w+;/m],
  ["csharp", /^\s*using System\b/m],
  ["kotlin", /^\s*((private|public) )?fun \w+\s*\(/m],
  [
    "java",
    /^\s*import java\.[\w.*]+;|^\s*public (final )?class \w+|^\s*(public|private) (static )?[\w<>[\], ]+ \w+\s*\(/m,
  ],
  ["java", /^\s*class Solution\s*\{[^]*^\s*[\w<>[\]]+ solution\s*\(/m],
  ["rust", /^\s*fn main\s*\(/m],
  ["go", /^package main\b/m],
  ["cpp", /^\s*(int|void|long long|string|vector<.*>) (solution|main)\s*\(/m],
  ["javascript", /^\s*(function\s*\*?\s*\w+\s*\(|(const|let|var) [\w[{].*=)|\bconsole\.log\(|\brequire\(["'`]/m],
  ["python", /^\s*(import \w+\s*$|from \w+ import )|\binput\(\)|^\s*print\(/m],
]);

/** The source without its comments and the insides of its strings, and whether it parses. @param {string} source @param {keyof PARSERS} language */
function parsed(source, language) {
  let code = "";
  let end = 0;
  let isValid = true;
  PARSERS[language].parse(source).iterate({
    enter({ type, from, to }) {
      isValid &&= !type.isError;
      if (!/^(\w*Comment|String)$/.test(type.name) || source.startsWith("#include", from)) return true;
      code += source.slice(end, from) + (type.name === "String" ? '""' : "");
      end = to;
      return false;
    },
  });
  return { code: code + source.slice(end), isValid };
}

/** @param {Language} language @returns {language is keyof PARSERS} */
const hasParser = (language) => language in PARSERS;

/** The compiled languages write comments and strings as JavaScript does. @param {string} source @param {Language} language */
const codeOf = (source, language) => parsed(source, hasParser(language) ? language : "javascript").code;

/** @param {string} code @returns {Language | undefined} */
const firstSignIn = (code) => SIGNS.find(([, sign]) => sign.test(code))?.[0];

/** The language that is presumed, unless the code shows the signs of another outside its comments and strings. @param {string} source @param {Language} presumed @returns {Language} */
export function languageOf(source, presumed) {
  if (!hasParser(presumed)) {
    const found = firstSignIn(codeOf(source, presumed)) ?? presumed;
    return hasParser(found) && !parsed(source, found).isValid ? presumed : found;
  }
  const other = presumed === "python" ? "javascript" : "python";
  const asPresumed = parsed(source, presumed);
  const asOther = parsed(source, other);
  const { code } = asOther.isValid && !asPresumed.isValid ? asOther : asPresumed;
  const found = firstSignIn(code) ?? presumed;
  const couldBe = found === other ? asOther.isValid || !asPresumed.isValid : !asPresumed.isValid;
  return couldBe ? found : presumed;
}

/** Nothing if it shows the signs of both, or of neither. @param {string} source @param {Language} language */
export function formOf(source, language) {
  const code = codeOf(source, language);
  const signs = hasParser(language)
    ? [/\b(def|function) solution\b|\bsolution\s*=/, /\b(input\s*\(|stdin|open\(0|readFileSync|readline)/]
    : [/\bsolution\s*\(/, /\bmain\s*\(/];
  const [hasFunction, readsInput] = signs.map((sign) => sign.test(code));
  if (hasFunction === readsInput) return undefined;
  return hasFunction ? "function" : "program";
}
