#include "mistakes.hpp"

#include "text/phrases/check_hints.hpp"
#include "text/phrases/diagnosis.hpp"

namespace puri::languages {

check::UsualMistakes javascript_mistakes() {
    return {.input_calls = {"stdin", "readFileSync(0"},
            .symptoms = {{"ENOENT", say::hint_local_file}},
            .slow_calls = {{"console.log(", say::slow_print},
                           {"unshift(", say::slow_shift},
                           {"shift(", say::slow_shift},
                           {"includes(", say::slow_search},
                           {"indexOf(", say::slow_search},
                           {"findIndex(", say::slow_search},
                           {"find(", say::slow_search},
                           {"sort(", say::slow_sort},
                           {"splice(", say::slow_shift},
                           {"slice(", say::slow_copy},
                           {"concat(", say::slow_copy},
                           {"filter(", say::slow_scan},
                           {"reduce(", say::slow_scan},
                           {"some(", say::slow_scan},
                           {"...", say::slow_copy}},
            .studies = {.usual_edits = true, .edits = true, .profile = true, .trace = true}};
}

}  // namespace puri::languages
