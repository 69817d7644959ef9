#pragma once

#include "text/phrase.hpp"

namespace puri::say {

// The command
PURI_PHRASE(check_summary, "the smallest legal input on which your own solution fails",
            "직접 짠 풀이가 틀리는 가장 작은 반례 찾기");
PURI_PHRASE(check_details,
            "Runs a Java, C++, Python or JavaScript file (for fraction, also C) on inputs that the judge could give, "
            "from the smallest to the largest. For tree and square it calls the file's solution function; for fraction "
            "it runs the file as a program. The limits are not a sandbox: check only code that you trust.",
            "Java, C++, Python, JavaScript 파일(fraction은 C도 가능)을 채점기가 줄 수 있는 입력으로 작은 것부터 큰 "
            "것까지 돌려 봅니다. tree와 square는 파일의 solution 함수를 호출하고, fraction은 파일을 프로그램으로 "
            "실행합니다. 샌드박스가 아니므로 믿을 수 있는 코드만 검사하세요.");
PURI_PHRASE(check_json_option, "print one line of JSON for each file", "파일마다 JSON 한 줄을 출력합니다");
PURI_PHRASE(seed_option, "choose other random cases (default: 1)", "무작위 케이스의 시드 (기본값: 1)");
PURI_PHRASE(time_limit_option, "the time for each case (default: 10; for fraction, 0.5)",
            "케이스 하나의 시간 제한 (기본값: 10, fraction은 0.5)");
PURI_PHRASE(memory_limit_option, "the memory for each case (default: 1024; for fraction, 256)",
            "케이스 하나의 메모리 제한 (기본값: 1024, fraction은 256)");
PURI_PHRASE(input_option, "run only this input", "이 입력만 실행합니다");
PURI_PHRASE(save_option, "write the failing input", "반례를 파일로 저장합니다");
PURI_PHRASE(check_html_option, "write the walk-through of the failing input", "반례의 풀이 과정을 페이지로 저장합니다");
PURI_PHRASE(no_solution_file, "name the file of your solution", "검사할 풀이 파일을 지정해 주세요");
PURI_PHRASE(seconds_wanted, "a number of seconds from 0.001 to 86400", "0.001 이상 86400 이하의 초");
PURI_PHRASE(nothing_to_save, "there is no failing input, so no file was written",
            "반례가 없어서 파일을 만들지 않았습니다");
PURI_PHRASE(saved_for, "the failing input that was written is that of {0}", "저장한 것은 {0}의 반례입니다");

// Trouble with the file or the machine
PURI_PHRASE(solution_too_large, "the file is larger than the limit of 1 MB", "파일 크기가 한도인 1 MB를 넘습니다");
PURI_PHRASE(solution_not_text, "this is not source code in UTF-8; if it is UTF-16, save it as UTF-8",
            "UTF-8 소스 코드가 아닙니다. UTF-16이라면 UTF-8로 저장해 주세요");
PURI_PHRASE(unknown_language, "{0}: its name must end in one of {1}", "{0}: 확장자는 {1} 가운데 하나여야 합니다");
PURI_PHRASE(c_only_programs,
            "{0}: C is checked only for fraction; for this problem use C++, Java, Python or JavaScript",
            "{0}: C는 fraction만 검사합니다. 이 문제는 C++, Java, Python, JavaScript로 풀어 주세요");
PURI_PHRASE(tool_missing, "{0} is not on the PATH; install it (on Debian: sudo apt install {1})",
            "PATH에 {0} 명령이 없습니다. 설치해 주세요 (Debian: sudo apt install {1})");
PURI_PHRASE(runtime_did_not_start, "{0} did not get as far as the solution\n{1}",
            "{0} 실행이 풀이를 시작하기 전에 끝났습니다\n{1}");

// What happened
PURI_PHRASE(does_not_compile, "The file does not compile.", "컴파일되지 않습니다.");
PURI_PHRASE(compiler_stopped, "The compiler needed too much time, memory or output, and was stopped.",
            "컴파일러가 시간, 메모리, 출력 한도 가운데 하나를 넘어 중단했습니다.");
PURI_PHRASE(
    no_function,
    "The file has no function named solution that takes a two-dimensional array of integers and returns the answer.",
    "2차원 정수 배열을 받아 답을 반환하는 solution 함수가 없습니다.");
PURI_PHRASE(no_main, "The file has no main. This problem is solved by a program that reads standard input.",
            "main이 없습니다. 이 문제는 표준 입력을 읽는 프로그램으로 풉니다.");
PURI_PHRASE(answer_differs, "The answer differs from the right one.", "정답과 다릅니다.");
PURI_PHRASE(printed_nothing, "The program printed nothing.", "아무것도 출력하지 않았습니다.");
PURI_PHRASE(threw, "The solution threw an exception.", "예외가 발생했습니다.");
PURI_PHRASE(crashed, "The solution was ended by signal {0}.", "{0} 시그널로 종료되었습니다.");
PURI_PHRASE(crashed_on_memory,
            "The solution crashed ({0}): an index out of range, a bad pointer, or too deep a recursion.",
            "비정상 종료했습니다({0}). 범위를 벗어난 인덱스나 잘못된 포인터, 너무 깊은 재귀가 원인입니다.");
PURI_PHRASE(crashed_on_division, "The solution crashed ({0}), most likely on a division by zero.",
            "비정상 종료했습니다({0}). 0으로 나눴을 가능성이 큽니다.");
PURI_PHRASE(exited_with, "The program ended with exit status {0}; the judge wants 0.",
            "종료 코드가 {0}입니다. 채점기는 0을 요구합니다.");
PURI_PHRASE(exited_early, "The solution ended the program instead of returning.",
            "답을 반환하지 않고 프로그램을 종료했습니다.");
PURI_PHRASE(over_time, "The solution did not finish within {0} s. No answer that it gave before was wrong.",
            "{0}초 안에 끝나지 않았습니다. 그 전까지 낸 답은 모두 맞았습니다.");
PURI_PHRASE(over_memory, "The solution used more than {0} MB of memory.", "메모리를 {0} MB보다 많이 썼습니다.");
PURI_PHRASE(over_output, "The solution printed or returned far more than any answer needs.",
            "답에 필요한 양보다 훨씬 많이 출력하거나 반환했습니다.");

// Progress
PURI_PHRASE(building, "building", "빌드 중");
PURI_PHRASE(shrinking, "shrinking the input", "반례 줄이는 중");
PURI_PHRASE(given_input, "the given input", "지정한 입력");

// The report
PURI_PHRASE(verdict_pass, "Pass", "통과");
PURI_PHRASE(verdict_wrong_answer, "Wrong answer", "오답");
PURI_PHRASE(verdict_runtime_error, "Runtime error", "런타임 에러");
PURI_PHRASE(verdict_time_limit, "Too slow", "시간 초과");
PURI_PHRASE(verdict_memory_limit, "Too much memory", "메모리 초과");
PURI_PHRASE(verdict_output_limit, "Too much output", "출력 초과");
PURI_PHRASE(verdict_compile_error, "Compile error", "컴파일 에러");
PURI_PHRASE(verdict_no_solution, "No solution found", "풀이 없음");
PURI_PHRASE(passed_cases, "Right on {0:case|cases}.", "케이스 {0}개를 모두 맞혔습니다.");
PURI_PHRASE(slowest_case, "The slowest took {0} s: {1} ({2}).", "가장 느린 케이스는 {0}초 걸렸습니다: {1} ({2})");
PURI_PHRASE(failed_at, "It failed on case {0} ({1}).", "{0}번째 케이스({1})에서 실패했습니다.");
PURI_PHRASE(shrunk_smallest, "All smaller cases passed.", "더 작은 케이스는 모두 통과했습니다.");
PURI_PHRASE(shrunk_no_step, "The input was shrunk until no step made it smaller.",
            "더 줄일 수 없을 때까지 입력을 줄였습니다.");
PURI_PHRASE(shrunk_out_of_time, "The time for shrinking ran out, so a smaller input may fail too.",
            "입력을 줄이는 데 쓸 시간이 다 되었습니다. 더 작은 반례가 있을 수 있습니다.");
PURI_PHRASE(input_label, "Input", "반례");
PURI_PHRASE(expected_label, "Expected", "정답");
PURI_PHRASE(actual_label, "Actual", "실행 결과");
PURI_PHRASE(first_difference, "first difference", "처음 달라지는 곳");
PURI_PHRASE(hint_label, "Hint", "힌트");
PURI_PHRASE(save_label, "Save", "저장");
PURI_PHRASE(replay_label, "Replay", "다시 실행");
PURI_PHRASE(explain_label, "Explain", "풀이 보기");
PURI_PHRASE(follows_statement,
            "This verdict follows the problem's statement. The real judge may accept what fails here.",
            "이 판정은 문제의 조건을 기준으로 합니다. 여기서 틀린 코드가 실제 채점에서는 통과할 수도 있습니다.");
PURI_PHRASE(pass_is_no_proof, "This verdict follows the problem's statement; the real judge has cases of its own.",
            "이 판정은 문제의 조건을 기준으로 하며, 실제 채점 케이스는 이와 다릅니다.");
PURI_PHRASE(limits_used, "Limits: {0} s and {1} MB a case.", "제한: 케이스마다 {0}초, {1} MB.");
PURI_PHRASE(limits_assumed, "Limits: {0} s and {1} MB a case, assumed because Programmers publishes none.",
            "제한: 케이스마다 {0}초, {1} MB (프로그래머스가 공개하지 않아 가정한 값).");
PURI_PHRASE(file_column, "File", "파일");
PURI_PHRASE(verdict_column, "Verdict", "판정");
PURI_PHRASE(cases_column, "Cases", "케이스");
PURI_PHRASE(note_column, "Failing input, or slowest time", "반례 또는 최대 시간");
PURI_PHRASE(seconds_taken, "{0} s", "{0}초");
PURI_PHRASE(table_footer, "Check one file alone for its full report.", "파일 하나만 검사하면 자세한 결과가 나옵니다.");

}  // namespace puri::say
