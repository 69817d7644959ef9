#include "mistakes.hpp"

#include <string>

#include "text/phrases/check_hints.hpp"

namespace puri::native {

check::UsualMistakes python_mistakes() {
    // A list of one row, which has brackets of its own: [[0] * m], [m * [0]] or [[0 for _ in board[0]]].
    static const std::string row = R"(\[((?:[^\[\],]*\[(?:[^\[\]]|\[[^\[\]]*\])*\])+[^\[\],]*)\])";
    static const std::string row_times_count = R"((^|[^\w\])]))" + row + R"((?=\s*\*))";
    static const std::string count_times_row = R"(([\w)]\s*\*\s*))" + row;
    constexpr std::string_view fresh_rows =
        "$1type('', (), dict.fromkeys(('__mul__', '__rmul__'), lambda _, puri_n: [$2 for _ in range(puri_n)]))()";
    return {.input_calls = {"input(", "stdin", "open(0"},
            .symptoms = {{"FileNotFoundError", say::hint_local_file},
                         {"EOFError", say::hint_function_wanted, check::Form::function}},
            .fixes = {{row_times_count, fresh_rows, say::hint_shared_rows},
                      {count_times_row, fresh_rows, say::hint_shared_rows},
                      {R"(\bmax\(\s*max\(\s*(\w+)\s*\)\s*\))", "max(map(max, $1))", say::hint_max_of_max}}};
}

}  // namespace puri::native
