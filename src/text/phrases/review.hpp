#pragma once

#include "text/phrase.hpp"

namespace puri::say {

PURI_PHRASE(review_summary_line, "check every solution in a study group's repository",
            "스터디 저장소의 풀이를 모두 검사하기");
PURI_PHRASE(
    review_details,
    "Finds each solution's problem by the number in its path, such as 1193.cpp or 12905/Solution.java, among the "
    "folders under --problems and in the catalogue. Other files are passed over and counted. The files run as "
    "you: review only code that you trust.",
    "1193.cpp나 12905/Solution.java처럼 경로에 든 번호로 내장 문제와 --problems 아래의 폴더에서 문제를 찾아 "
    "검사합니다. 나머지 파일은 건너뛰고 개수만 셉니다. 파일은 내 권한으로 실행되니 믿을 수 있는 코드만 검사하세요.");
PURI_PHRASE(review_problems_option, "also use the problem folders at any depth here (default: PURI_PROBLEMS)",
            "이 폴더 아래의 문제 폴더도 씁니다 (기본값: PURI_PROBLEMS)");
PURI_PHRASE(review_json_option, "print one line of JSON for each solution", "풀이마다 JSON 한 줄을 출력합니다");
PURI_PHRASE(markdown_option, "print the table as Markdown, for a CI summary",
            "CI 요약에 넣을 수 있게 표를 Markdown으로 출력합니다");
PURI_PHRASE(name_one_repository, "name one folder to review", "검사할 폴더를 하나 지정해 주세요");
PURI_PHRASE(number_is_ambiguous, "its number fits several problem folders; narrow --problems",
            "번호에 맞는 문제 폴더가 여러 개입니다. --problems의 범위를 좁혀 주세요");
PURI_PHRASE(problem_column, "Problem", "문제");
PURI_PHRASE(note_short_column, "Input or time", "반례 또는 시간");
PURI_PHRASE(not_checked, "Not checked", "검사 못 함");
PURI_PHRASE(warning_count, "{0:warning|warnings}", "주의 {0}건");
PURI_PHRASE(review_counts, "{0} passed, {1} failed, {2} not checked.", "통과 {0}개, 실패 {1}개, 검사 못 함 {2}개.");
PURI_PHRASE(review_passed_over,
            "Passed over: {0:source file|source files} with no known problem, and {1:other file|other files}.",
            "건너뛴 파일: 문제를 알 수 없는 소스 {0}개, 그 밖의 파일 {1}개.");
PURI_PHRASE(review_footer, "For a full report: puri check PROBLEM FILE", "자세한 결과: puri check 문제 파일");

}  // namespace puri::say
