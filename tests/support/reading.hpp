#pragma once

#include <string>

#include "io/row_sink.hpp"
#include "support/mask.hpp"
#include "text/text.hpp"

namespace puri::testing {

class MaskSink final : public io::RowSink {
public:
    Mask mask;

    void begin(std::size_t width) override { mask.width = width; }

    void add_row(PackedRow row) override {
        for (std::size_t x = 0; x < mask.width; ++x) mask.pixels.push_back(io::is_set(row, x) ? 1 : 0);
        ++mask.height;
    }
};

/// The message of the Failure that `action` throws.
template <class Action>
std::string failure_of(Action action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "no failure";
}

}  // namespace puri::testing
