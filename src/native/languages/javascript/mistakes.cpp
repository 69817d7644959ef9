#include "mistakes.hpp"

#include "text/phrases/check_hints.hpp"

namespace puri::native {

check::UsualMistakes javascript_mistakes() {
    return {.input_calls = {"stdin", "readFileSync(0"},
            .symptoms = {{"ENOENT", say::hint_local_file}},
            .fixes = {
                {R"(\.sort\(\s*\))", ".sort((a, b) => [a].flat()[0] - [b].flat()[0])", say::hint_default_sort},
                {R"(\.fill\((?=\s*(\[|(new\s+)?Array\b)))", ".fill().map(() => ", say::hint_shared_rows},
                {R"(\bMath\.(max|min)\(\s*\.\.\.)",
                 "((a) => (a.length > 9999 ? a.reduce((x, y) => Math.$1(x, y)) : Math.$1(...a)))(", say::hint_spread}}};
}

}  // namespace puri::native
