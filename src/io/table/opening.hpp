// Finds where a text's data begins and in which form, and tells the titles above it from data with a typo.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/table/table.hpp"

namespace puri::io {

struct Header {
    std::vector<std::string> names;
    Place place;
};

using HeaderTest = std::function<bool(std::span<const std::string> names)>;

struct OpenedTable {
    std::unique_ptr<Table> table;
    std::optional<Header> header;  ///< The last title that passed the test.
    std::optional<Header> title;   ///< The first title, whole.
};

[[nodiscard]] OpenedTable open_table(Cursor& cursor, const Dialect& dialect, const HeaderTest& is_header = {});

[[noreturn]] void fail_for_no_data(const Cursor& cursor, const OpenedTable& opened);

/// Returns parse(), and gives the place to any Failure that it throws.
template <class Parse>
auto parse_at(const Cursor& cursor, Place place, Parse parse) {
    try {
        return parse();
    } catch (const Failure& failure) {
        cursor.fail(place, failure.text());
    }
}

}  // namespace puri::io
