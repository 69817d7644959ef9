// What the editor knows of each language's syntax.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";

/** @typedef {import("./languages.js").Language} Language */

/** @type {Partial<Record<Language, import("@codemirror/state").Extension>>} */
const grammars = { python: pythonLanguage, javascript: javascriptLanguage };

/** Plain text until it has been loaded. @param {Language} language */
export const grammarOf = (language) => grammars[language] ?? [];

/** The first screen does without the compiled languages. Gives whether any grammar is new. @param {Language} language */
export async function loadGrammar(language) {
  if (language in grammars) return false;
  try {
    Object.assign(grammars, (await import("./compiled_grammars.js")).GRAMMARS);
  } catch {
    // The code is only left without colours.
  }
  return language in grammars;
}
