// Small edits of a source in C or C++. There is no parser to ask, so they are those that a few tokens make safe.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace puri::languages {

struct SourceEdit {
    struct Change {
        std::size_t start, size;
        std::string text;
    };

    std::string_view kind;        ///< As in check/advice/study.hpp.
    std::vector<Change> changes;  ///< In order.

    [[nodiscard]] std::string applied_to(std::string source) const;
};

/// Each mends a usual mistake wherever it is made.
[[nodiscard]] std::vector<SourceEdit> usual_edits_of(std::string_view source);

/// Each changes one token. The likeliest kinds come first.
[[nodiscard]] std::vector<SourceEdit> token_edits_of(std::string_view source);

/// The source with a `return 0` at the end of its main, which then also works under another name.
[[nodiscard]] std::string with_return_from_main(std::string source);

}  // namespace puri::languages
