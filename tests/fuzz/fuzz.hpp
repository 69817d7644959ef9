// A parser may refuse any input with a Failure. Anything else that goes wrong is a find.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "masks/mask.hpp"
#include "text/display.hpp"

namespace puri::fuzz {

// The targets, each in the file of its name.
void fuzz_endings(std::string_view bytes);
void fuzz_inputs(std::string_view bytes);
void fuzz_jpeg(std::string_view bytes);
void fuzz_labels(std::string_view bytes);
void fuzz_netpbm(std::string_view bytes);
void fuzz_npy(std::string_view bytes);
void fuzz_numbers(std::string_view bytes);
void fuzz_png(std::string_view bytes);
void fuzz_replies(std::string_view bytes);
void fuzz_text(std::string_view bytes);
void fuzz_tiff(std::string_view bytes);

inline void require(bool holds) {
    if (!holds) std::abort();
}

/// Nothing if the input is refused, in which case the message must be fit for a terminal.
template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
    try {
        return parse();
    } catch (const Failure& failure) {
        require(printable(failure.what()) == failure.what());
        return std::nullopt;
    }
}

/// Refuses a mask that would only be slow.
struct CheckedRows final : io::RowSink {
    std::size_t width = 0;

    void expect_rows(std::uint64_t rows) override {
        if (rows > 1000) throw Failure("too high");
    }
    void begin(std::size_t columns) override {
        if (columns > 100'000) throw Failure("too wide");
        width = columns;
    }
    void add_row(PackedRow row) override {
        require(width > 0 && row.size() == packed_words(width) && (width % 64 == 0 || row.back() >> (width % 64) == 0));
    }
};

/// A file, since a TIFF and what follows an image are not read from a stream.
inline io::Source as_file(std::string_view bytes) {
    os::File file(::memfd_create("input", 0));
    require(::pwrite(file.descriptor(), bytes.data(), bytes.size(), 0) == std::ssize(bytes));
    return {"in", std::move(file)};
}

/// The first byte chooses the options.
inline void read_as_mask(std::string_view signature, std::string_view bytes) {
    CheckedRows rows;
    if (bytes.empty()) return;
    const auto choice = static_cast<unsigned char>(bytes.front());
    const io::PixelOptions options{static_cast<io::PixelOptions::Test>(choice % 4), 2.5L, (choice & 4U) != 0,
                                   (choice & 8U) != 0 ? std::optional(-1.0L) : std::nullopt};
    masks::MaskOptions all{.pixels = options, .auto_orient = (choice & 16U) != 0, .common = (choice & 32U) != 0};
    if ((choice & 64U) != 0) all.background = masks::Background{{0, 0, 0}, 1};
    io::Source source = as_file(std::string(signature).append(bytes.substr(1)));
    source.on_note(
        [](const Text& note) { require(printable(note.in(Language::english)) == note.in(Language::english)); });
    const auto read = [&] {
        masks::read_mask(source, all, rows);
        return rows.width;
    };
    require(unless_refused(read) != 0U);
}

}  // namespace puri::fuzz
