// A problem's stored examples, as they are typed: each input follows a line "# input", and its answer a line "# answer".

/** @typedef {{input: string, answer?: string}} Example */

const MARK = /^\s*#\s*(?:(input|입력)|answer|정답)\s*\d*\s*$/i;

/** Gives the number of the first line that is out of place, if one is. @param {string} text @returns {Example[] | number} */
export function examplesIn(text) {
  /** @type {Example[]} */
  const examples = [];
  for (const [index, line] of text.split("\n").entries()) {
    const mark = MARK.exec(line);
    const last = examples.at(-1);
    if (mark?.[1]) examples.push({ input: "" });
    else if (!last && !mark && line.trim() === "") continue;
    else if (!last || (mark && last.answer !== undefined)) return index + 1;
    else if (mark) last.answer = "";
    else last[last.answer === undefined ? "input" : "answer"] += `${line}\n`;
  }
  // Blank lines before a mark only set the parts apart.
  return examples.map(({ input, answer }) => ({ input: input.replace(/\n+$/, "\n"), answer }));
}
