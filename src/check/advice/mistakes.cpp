#include "check/advice/mistakes.hpp"

#include <string>

#include "text/phrases/check_hints.hpp"

namespace puri::check {

UsualMistakes javascript_mistakes() {
    return {.input_calls = {"stdin", "readFileSync(0"},
            .symptoms = {{"ENOENT", say::hint_local_file}},
            .fixes = {
                {R"(\.sort\(\s*\))", ".sort((a, b) => [a].flat()[0] - [b].flat()[0])", say::hint_default_sort},
                {R"(\.fill\((?=\s*(\[|(new\s+)?Array\b)))", ".fill().map(() => ", say::hint_shared_rows},
                {R"(\bMath\.(max|min)\(\s*\.\.\.)",
                 "((a) => (a.length > 9999 ? a.reduce((x, y) => Math.$1(x, y)) : Math.$1(...a)))(", say::hint_spread}}};
}

UsualMistakes python_mistakes() {
    // A list of one row, which has brackets of its own: [[0] * m], [m * [0]] or [[0 for _ in board[0]]].
    static const std::string row = R"(\[((?:[^\[\],]*\[(?:[^\[\]]|\[[^\[\]]*\])*\])+[^\[\],]*)\])";
    static const std::string row_times_count = R"((^|[^\w\])]))" + row + R"((?=\s*\*))";
    static const std::string count_times_row = R"(([\w)]\s*\*\s*))" + row;
    constexpr std::string_view fresh_rows =
        "$1type('', (), dict.fromkeys(('__mul__', '__rmul__'), lambda _, puri_n: [$2 for _ in range(puri_n)]))()";
    return {.input_calls = {"input(", "stdin", "open(0"},
            .symptoms = {{"FileNotFoundError", say::hint_local_file},
                         {"EOFError", say::hint_function_wanted, Form::function}},
            .fixes = {{row_times_count, fresh_rows, say::hint_shared_rows},
                      {count_times_row, fresh_rows, say::hint_shared_rows},
                      {R"(\bmax\(\s*max\(\s*(\w+)\s*\)\s*\))", "max(map(max, $1))", say::hint_max_of_max}}};
}

}  // namespace puri::check
