import { StreamLanguage } from "@codemirror/language";
import { c, cpp, java, kotlin } from "@codemirror/legacy-modes/mode/clike";

export const GRAMMARS = Object.fromEntries(
  Object.entries({ c, cpp, java, kotlin }).map(([name, mode]) => [name, StreamLanguage.define(mode)]),
);
