#pragma once

#include "text/phrase.hpp"

namespace puri::say {

// Naming a problem
PURI_PHRASE(no_problem_to_check,
            "name a solution, after its problem if you like: puri check [PROBLEM] SOLUTION; or give --reference and "
            "--generator",
            "풀이 파일을 지정해 주세요: puri check [PROBLEM] SOLUTION. --reference와 --generator를 줘도 됩니다");
PURI_PHRASE(no_such_problem,
            "there is no problem {0} in the catalogue, and no such folder; if it is among other folders, say where "
            "with --problems",
            "{0} 문제는 카탈로그에 없고 그런 폴더도 없습니다. 문제 모음 안에 있다면 --problems로 위치를 알려 주세요");
PURI_PHRASE(no_such_problem_under,
            "there is no problem {0}: it is not built in, and no folder of problems has one of that name",
            "{0} 문제는 없습니다. 내장 문제가 아니고, 문제 모음에도 그런 이름의 폴더가 없습니다");
PURI_PHRASE(several_folders, "{0} fits {1} folders ({2}); give more of its path",
            "{0}에 맞는 폴더가 {1}개입니다({2}). 경로를 더 길게 적어 주세요");
PURI_PHRASE(reference_option_missing, "give the solution that is known to be right with --reference",
            "맞는 것이 확실한 풀이를 --reference로 지정해 주세요");
PURI_PHRASE(generator_option_missing, "give a program that prints inputs with --generator, or one input with --input",
            "입력을 만드는 프로그램을 --generator로, 또는 입력 하나를 --input으로 지정해 주세요");
PURI_PHRASE(not_for_builtin, "--{0} is for a problem of your own, not for a built-in one",
            "--{0} 옵션은 내장 문제에는 쓸 수 없습니다");
PURI_PHRASE(shrink_needs_input, "--shrink goes with --input; what the search finds is always shrunk",
            "--shrink는 --input과 함께 씁니다. 탐색으로 찾은 반례는 항상 줄입니다");
PURI_PHRASE(problems_option, "look for a folder named PROBLEM at any depth here (default: PURI_PROBLEMS)",
            "이 폴더 아래에서 PROBLEM이라는 이름의 문제 폴더를 찾습니다 (기본값: PURI_PROBLEMS)");
PURI_PHRASE(reference_option, "a solution that is known to be right, in place of PROBLEM or for a folder that has none",
            "맞는 것이 확실한 정답 코드. PROBLEM 대신 쓰거나, 정답 코드가 없는 폴더에 더해 씁니다");
PURI_PHRASE(generator_option, "with it: a program that prints one legal input",
            "함께 씁니다: 올바른 입력 하나를 출력하는 생성기");
PURI_PHRASE(validator_option, "with it: a program that exits with 0 if an input is legal",
            "함께 씁니다: 입력이 올바르면 0으로 종료하는 검증기");
PURI_PHRASE(checker_option, "with it: a program that judges an answer, where several are right",
            "함께 씁니다: 정답이 여러 개일 때 답을 판정하는 체커");
PURI_PHRASE(function_option, "call the function solution, with one JSON value a line as its arguments",
            "한 줄에 하나씩 적힌 JSON 값을 인자로 solution 함수를 호출합니다");
PURI_PHRASE(tolerance_option, "let numbers differ by E, absolutely or relatively",
            "절대 또는 상대 오차를 E까지 허용합니다");

// The folder
PURI_PHRASE(no_reference,
            "{0} has no reference solution: a file whose name starts with correct. Add one, or give one with "
            "--reference. puri new writes a folder to start from",
            "{0}에 정답 코드(이름이 correct로 시작하는 파일)가 없습니다. 파일을 넣거나 --reference로 지정해 주세요. "
            "puri new로 문제 폴더의 틀을 만들 수 있습니다");
PURI_PHRASE(no_case_at_all,
            "the problem has no input to run: add a generator or an example" PURI_IN_COMMAND(
                " in a .in file, or give one with --input"),
            "실행할 입력이 없습니다. 생성기나 예제를 넣어 주세요" PURI_IN_COMMAND(" (.in 파일이나 --input)"));
PURI_PHRASE(file_not_used, "{0} was not used: {1}.", "{0} 파일은 쓰지 않았습니다: {1}.");
PURI_PHRASE(not_a_known_language, "it is not in a language that puri runs", "puri가 실행하는 언어가 아닙니다");
PURI_PHRASE(only_one_is_used, "the folder has another for the same job", "같은 일을 하는 파일이 폴더에 또 있습니다");
PURI_PHRASE(answer_without_input, "no input has the matching name", "이름이 맞는 입력이 없습니다");
PURI_PHRASE(not_an_input, "it does not look like an input", "입력 파일로 보이지 않습니다");
PURI_PHRASE(metadata_name, "its name must be metadata.yaml", "이름이 metadata.yaml이어야 합니다");
PURI_PHRASE(
    checker_is_missing,
    "The problem is marked as having several right answers, but has no checker, so only the reference's answer passes.",
    "정답이 여러 개인 문제로 표시되어 있지만 체커가 없어서, 정답 코드와 같은 답만 통과합니다.");
PURI_PHRASE(solution_is_reference, "This file is the reference itself.", "이 파일이 바로 정답 코드입니다.");
PURI_PHRASE(building_helpers, "building the problem's programs", "문제의 프로그램 빌드 중");
PURI_PHRASE(no_reference_builds, "no reference solution can be built here",
            "여기서 빌드할 수 있는 정답 코드가 없습니다");
PURI_PHRASE(reference_passed_over, "{0} cannot be built here, so the reference is {1}.",
            "{0} 파일을 빌드할 수 없어서 {1} 파일을 정답 코드로 썼습니다.");
PURI_PHRASE(
    testlib_missing,
    "{0} needs testlib.h; put it beside the problem, in third_party/testlib above it, or on the include path",
    "{0}에는 testlib.h가 필요합니다. 문제 폴더나 그 위쪽의 third_party/testlib, 또는 include 경로에 넣어 주세요");
PURI_PHRASE(cache_not_written, "nothing was kept for next time: {0}", "다음에 쓸 캐시를 저장하지 못했습니다: {0}");

// metadata.yaml
PURI_PHRASE(at_line, "{0}, line {1}: {2}", "{0} {1}번째 줄: {2}");
PURI_PHRASE(metadata_too_large, "the file is larger than the limit of {0} KB", "파일 크기가 한도인 {0} KB를 넘습니다");
PURI_PHRASE(not_yaml, "this is not YAML ({0})", "YAML 형식이 아닙니다({0})");
PURI_PHRASE(metadata_not_keys, "each line must be a key, a colon, a space and a value, as in timeLimitMs: 2000",
            "각 줄은 timeLimitMs: 2000처럼 키, 콜론, 공백, 값으로 써야 합니다");
PURI_PHRASE(key_ignored, "the key {0} was ignored; did you mean {1}?",
            "{0} 키는 무시했습니다. {1} 키를 쓰려던 것인가요?");
PURI_PHRASE(key_twice, "{0} is given twice", "{0} 키가 두 번 나옵니다");
PURI_PHRASE(bad_key_value, "{0} takes {1}, not {2}", "{0}에 쓸 수 없는 값입니다: {2}. 필요한 값: {1}");
PURI_PHRASE(flag_wanted, "true or false", "true 또는 false");
PURI_PHRASE(function_name_wanted, "the name of a function, such as solution", "solution 같은 함수 이름");
PURI_PHRASE(tolerance_wanted, "a number from 0 to 1, such as 1e-6", "1e-6 같은 0 이상 1 이하의 수");

// Inputs
PURI_PHRASE(fixed_inputs, "fixed inputs", "고정 입력");
PURI_PHRASE(no_input, "no input", "입력 없음");
PURI_PHRASE(text_size, "{0:line|lines}, {1:byte|bytes}", "{0}줄, {1}바이트");
PURI_PHRASE(the_input_was, "The input was:", "그때의 입력:");
PURI_PHRASE(input_not_text, "this is not text in UTF-8; if it is UTF-16 or CP949, save it as UTF-8",
            "UTF-8 텍스트가 아닙니다. UTF-16이나 CP949라면 UTF-8로 저장해 주세요");
PURI_PHRASE(input_is_empty, "there is no data", "내용이 없습니다");
PURI_PHRASE(input_too_large, "{0}: the input is larger than the limit of {1} MB",
            "{0}: 입력 크기가 한도인 {1} MB를 넘습니다");
PURI_PHRASE(not_json,
            "line {0} is not one JSON value: {1}; a function takes one a line, as Python's json.dumps() writes it",
            "{0}번째 줄이 JSON 값 하나가 아닙니다: {1}. 함수의 입력은 파이썬의 json.dumps()가 쓰는 형식으로 한 줄에 "
            "하나씩 적습니다");
PURI_PHRASE(not_a_value,
            "line {0} cannot be read from {1}; give only the values, with commas between them and quotes around each "
            "string, as in 5, [2, 4], \"leo\"",
            "{0}번째 줄을 여기부터 읽을 수 없습니다: {1}. 5, [2, 4], \"leo\"처럼 값만 쉼표로 나눠 적고, 문자열은 "
            "따옴표로 감싸 주세요");
PURI_PHRASE(list_not_closed, "line {0} ends before the {1} that closes a list",
            "{0}번째 줄이 리스트를 닫는 {1} 기호 없이 끝납니다");
PURI_PHRASE(string_not_closed, "line {0} has a string with no closing quote",
            "{0}번째 줄에 닫는 따옴표가 없는 문자열이 있습니다");
PURI_PHRASE(
    not_an_argument,
    "line {0} has {1}; an argument is a 64-bit integer, a double, a boolean, a string, or lists of them up to {2} deep",
    "{0}번째 줄에 쓸 수 없는 값이 있습니다: {1}. 인자는 64비트 정수, 실수, 불리언, 문자열과 이들의 리스트({2}겹까지)만 "
    "됩니다");

// Faults of the problem's own programs
PURI_PHRASE(helper_failed, "the fault is in {0}, not in your solution: {1}", "풀이가 아니라 {0}의 문제입니다: {1}");
PURI_PHRASE(illegal_case, "{0} gives an input that is not legal: {1}", "{0}의 입력이 올바르지 않습니다: {1}");
PURI_PHRASE(validator_rejects, "{0} rejects it", "검증기({0})가 거부했습니다");
PURI_PHRASE(reference_contradicts, "the reference {0} contradicts {1}: it gives {2} where the file has {3}",
            "정답 코드 {0}의 답이 {1} 파일과 다릅니다. 코드의 답은 {2}, 파일의 답은 {3}입니다");
PURI_PHRASE(reference_fails_checker, "the reference {0} contradicts {1}, says the checker",
            "체커에 따르면 정답 코드 {0}의 답이 {1} 파일과 맞지 않습니다");
PURI_PHRASE(reference_gives_no_json, "the reference {0} returns {1}, which is no JSON value",
            "정답 코드 {0}의 반환값이 JSON 값이 아닙니다: {1}");
PURI_PHRASE(input_may_be_illegal,
            "That input came from {0}. If it breaks a promise of the statement, the fault is there instead.",
            "이 입력은 {0}에서 나왔습니다. 문제의 조건에 어긋나는 입력이라면 정답 코드가 아니라 그쪽을 고쳐야 합니다.");
PURI_PHRASE(
    reference_never_prints,
    "the reference {0} prints nothing for any input. If it has a main function, call that. If solutions are functions, "
    "say so" PURI_IN_COMMAND(" with --function, or with function: in metadata.yaml"),
    "정답 코드({0})가 어떤 입력에도 아무것도 출력하지 않습니다. main 함수가 있다면 호출해 주세요. 함수로 푸는 "
    "문제라면 형식을 함수로 지정해 주세요" PURI_IN_COMMAND(" (--function 또는 metadata.yaml의 function:)"));
PURI_PHRASE(
    reference_never_varies,
    "the reference {0} gives the same answer to every input: {1}. So there is no verdict. Either it does not read its "
    "input, or the inputs are too much alike. If solutions are functions, say so" PURI_IN_COMMAND(" with --function"),
    "정답 코드({0})가 어떤 입력에도 같은 답을 내서 판정할 수 없습니다: {1}. 정답 코드가 입력을 읽지 않거나, 입력이 "
    "서로 너무 비슷합니다. 함수로 푸는 문제라면 형식을 함수로 지정해 주세요" PURI_IN_COMMAND(" (--function)"));
PURI_PHRASE(
    answer_never_varies,
    "The reference {0} gave the same answer to every input: {1}. Unless the problem is really like that, this pass "
    "shows nothing.",
    "정답 코드({0})가 모든 입력에 같은 답을 냈습니다: {1}. 원래 그런 문제가 아니라면 이 통과는 아무 의미가 없습니다.");
PURI_PHRASE(
    input_misfits_reference,
    "the fault is in {0}: its input must have one value for each parameter of the reference's function, each on a line "
    "of its own. The reference is {1}.",
    "{0}의 문제입니다. 입력에는 정답 코드({1})의 함수가 받는 매개변수마다 값이 하나씩, 한 줄에 하나씩 있어야 합니다.");
PURI_PHRASE(answer_is_empty,
            "The reference {0} printed nothing for this input. Make sure that the input is legal, and that nothing is "
            "the right answer to it.",
            "정답 코드({0})가 이 입력에 아무것도 출력하지 않았습니다. 올바른 입력인지, 출력이 없는 것이 정말 "
            "정답인지 확인하세요.");
PURI_PHRASE(references_disagree,
            "the references {0} and {1} disagree, so there is no verdict: the first gives {2}, and the second {3}",
            "정답 코드끼리 답이 달라 판정할 수 없습니다. {0}의 답은 {2}, {1}의 답은 {3}입니다");
PURI_PHRASE(reference_did_not_confirm,
            "The other reference {0} could not be run on the failing input, so it did not confirm the expected answer.",
            "다른 정답 코드({0})는 반례에서 실행되지 않아 기댓값을 확인해 주지 못했습니다.");
PURI_PHRASE(inputs_too_large,
            "{0} makes only inputs that are too large for the reference {1}, such as one of {2}. Make it print smaller "
            "ones, or write it in Python with random, so that puri can keep them small",
            "{0}에서 만드는 입력({2} 등)은 정답 코드({1})가 제때 풀기에 너무 큽니다. 더 작은 입력을 만들게 "
            "하거나, puri가 크기를 조절할 수 있게 파이썬의 random으로 써 주세요");
PURI_PHRASE(checker_rejects_reference, "the checker {0} rejects the reference's own answer",
            "체커({0})가 정답 코드의 답마저 거부합니다");
PURI_PHRASE(generator_prints_nothing, "the generator {0} prints nothing; it must print one input",
            "생성기({0})가 아무것도 출력하지 않습니다. 입력 하나를 출력해야 합니다");
PURI_PHRASE(
    generator_loops,
    "the generator {0} draws more than {1} random numbers even for a small input; look for a loop that cannot end",
    "생성기({0})가 작은 입력에도 난수를 {1}개 넘게 뽑습니다. 끝나지 않는 반복문이 있는지 보세요");
PURI_PHRASE(generator_never_varies, "{0} prints the same input for every seed.",
            "생성기({0})는 시드가 달라도 같은 입력만 출력합니다.");
PURI_PHRASE(
    generator_not_steered,
    "{0} could not be steered, so it was run with plain seeds. For small inputs first, and for shrinking, take "
    "every random number from the random module, and each only once.",
    "생성기({0})의 난수를 puri가 정할 수 없어서 시드만 바꿔 실행했습니다. 작은 입력부터 돌리고 반례를 줄이려면, "
    "난수는 모두 random 모듈에서 뽑고 같은 난수를 다시 쓰지 마세요.");
PURI_PHRASE(reference_too_slow,
            "The reference was too slow for an input of {0}, so inputs of about that size or more were left out, and "
            "neither speed nor overflow is tested there.",
            "정답 코드가 {0} 크기의 입력을 제때 풀지 못해 그만한 크기부터는 돌리지 않았습니다. 큰 입력에서의 속도와 "
            "오버플로는 검사되지 않았습니다.");

// puri new
PURI_PHRASE(new_summary, "write a problem folder to start from", "문제 폴더의 틀 만들기");
PURI_PHRASE(new_details,
            "Writes a small problem that check can run as it is: a generator, a reference solution, a solution with a "
            "mistake, and metadata.yaml. Edit them into your own. The folder must be new or empty.",
            "그대로 check할 수 있는 작은 문제를 만듭니다. 생성기, 정답 코드, 실수가 든 풀이, metadata.yaml이 들어 "
            "있으니 내 문제에 맞게 고치세요. 폴더는 없거나 비어 있어야 합니다.");
PURI_PHRASE(new_function_option, "a function, as on Programmers, instead of a program",
            "프로그램 대신 프로그래머스식 함수 문제로 만듭니다");
PURI_PHRASE(name_one_folder, "name one folder to write", "만들 폴더를 하나 지정해 주세요");
PURI_PHRASE(folder_is_taken, "{0} is there already and is not an empty folder; choose another name",
            "{0} 경로가 이미 있고 빈 폴더가 아닙니다. 다른 이름을 골라 주세요");
PURI_PHRASE(new_folder_written,
            "Wrote {0}. Put your problem's bounds into generator.py, a right solution into correct.py, and yours into "
            "mine.py. It runs as it is:",
            "{0} 폴더를 만들었습니다. generator.py에 문제의 범위를, correct.py에 정답 코드를, mine.py에 내 풀이를 "
            "넣으세요. 지금 그대로도 실행됩니다:");

}  // namespace puri::say
