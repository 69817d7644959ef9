// What only the page of `puri open` says. The static site is spared the download.

export const SERVED_WORDS = {
  hasQuit: {
    en: "The puri behind this tab has quit, so nothing can be checked here. Your code is kept. Start puri again, and use the tab that it opens.",
    ko: "이 탭을 연 puri가 종료되어 여기서는 검사할 수 없습니다. 쓰던 코드는 그대로 있습니다. puri를 다시 실행하고, 새로 열리는 탭을 쓰세요.",
  },
  needsAddress: {
    en: "This address lacks puri’s secret, so nothing can be checked here. Use the whole address that puri printed, or start puri again.",
    ko: "이 주소에는 puri의 비밀 값이 없어서 검사할 수 없습니다. puri가 출력한 주소를 끝까지 붙여 넣거나 puri를 다시 실행하세요.",
  },
  tooLarge: (/** @type {number} */ megabytes) => ({
    en: `The code and the inputs may have ${megabytes} MB in all.`,
    ko: `코드와 입력은 모두 합쳐 ${megabytes} MB까지만 보낼 수 있습니다.`,
  }),
};
