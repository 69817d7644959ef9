// What the scripts say. The page's fixed text is in index.html, and puri's own in src/text/phrases.

export const WORDS = {
  title: { en: "puri: find the input on which your solution fails", ko: "puri 풀이: 내 코드의 반례 찾기" },

  // Checking
  starting: { en: "Starting…", ko: "시작하는 중…" },
  loadingPython: {
    en: "Loading Python (13 MB, the first time only)…",
    ko: "파이썬을 불러오는 중… (처음 한 번, 13 MB)",
  },
  stopped: { en: "Stopped", ko: "중지됨" },
  noVerdict: { en: "The check was stopped before it reached a verdict.", ko: "판정이 나오기 전에 검사를 멈췄습니다." },
  cannotCheck: { en: "No verdict", ko: "판정할 수 없음" },
  badTolerance: {
    en: "The tolerance must be empty, or a number from 0 up, such as 1e-6.",
    ko: "허용 오차는 비워 두거나 1e-6처럼 0 이상의 수로 적어 주세요.",
  },
  couldNotLoad: (/** @type {string} */ cause) => ({
    en: `A part of this page could not be loaded or run. Check the connection, and try again. (${cause})`,
    ko: `페이지의 일부를 불러오거나 실행하지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요. (${cause})`,
  }),
  needsCommand: (/** @type {string} */ language) => ({
    en: `This looks like ${language}`,
    ko: `${language} 코드로 보입니다`,
  }),
  useCommand: (/** @type {string} */ language) => ({
    en: `This page runs Python and JavaScript. The puri command, on Linux or WSL, checks ${language} in the same way.`,
    ko: `이 페이지에서는 Python과 JavaScript만 실행합니다. ${language} 코드는 Linux나 WSL에서 puri 명령으로 똑같이 검사할 수 있습니다.`,
  }),
  notRun: (/** @type {string} */ language) => ({
    en: `puri does not run ${language}.`,
    ko: `puri는 ${language} 코드를 실행하지 못합니다.`,
  }),
  generatorIsPython: {
    en: "The generator must be Python, whose random numbers puri can steer.",
    ko: "생성기는 puri가 난수를 조절할 수 있도록 Python으로 써 주세요.",
  },
  helperIsPython: {
    en: "On this page, a validator and a checker must be Python.",
    ko: "이 페이지에서는 검증기와 체커를 Python으로 써 주세요.",
  },
  badExamples: (/** @type {number} */ line) => ({
    en: `Line ${line} of the examples is out of place. Start each example with a line “# input”, and its answer with a line “# answer”.`,
    ko: `예제의 ${line}번째 줄이 자리에 맞지 않습니다. 예제마다 ‘# 입력’ 줄로 시작하고, 답은 ‘# 정답’ 줄 아래에 적어 주세요.`,
  }),
  command: { en: "The command", ko: "명령" },
  languageSwitched: (/** @type {string} */ language) => ({
    en: `This is ${language}, so it is checked as that.`,
    ko: `${language} 코드여서 언어를 바꿔 검사합니다.`,
  }),

  // Exploring
  cell: (/** @type {number} */ row, /** @type {number} */ column) => ({
    en: `Row ${row}, column ${column}`,
    ko: `${row}행 ${column}열`,
  }),

  // Keeping and sharing
  earlier: (/** @type {number} */ count) => ({ en: `Earlier versions (${count})`, ko: `이전 버전 (${count})` }),
  restore: { en: "Restore", ko: "되돌리기" },
  workKept: { en: "What you had written is under “Earlier versions”.", ko: "쓰던 내용은 ‘이전 버전’에 보관했습니다." },
  notSaved: {
    en: "The browser did not store this text, so a reload will lose it.",
    ko: "브라우저에 저장하지 못했습니다. 새로고침하면 사라집니다.",
  },
  linkCopied: { en: "The link is copied.", ko: "링크를 복사했습니다." },
  inputCopied: { en: "The input is copied.", ko: "반례를 복사했습니다." },
  copyByHand: { en: "Copy this:", ko: "아래 내용을 복사하세요." },
  badLink: {
    en: "This link is cut short, or is from a newer puri. Nothing was changed.",
    ko: "링크가 잘렸거나 더 새로운 puri에서 만든 것입니다. 아무것도 바꾸지 않았습니다.",
  },
  linkOpened: (/** @type {boolean} */ hasCode, /** @type {boolean} */ kept) => ({
    en:
      (hasCode ? "This code came from a link, and runs only when you press Check. " : "") +
      (kept ? "What you had written is under “Earlier versions”." : ""),
    ko:
      (hasCode ? "링크에 담긴 코드입니다. 검사를 눌러야 실행됩니다. " : "") +
      (kept ? "쓰던 내용은 ‘이전 버전’에 보관했습니다." : ""),
  }),
};
