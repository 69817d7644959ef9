#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/file.hpp"
#include "text/text.hpp"

namespace puri::io {

/// The bytes of one input, seen through a window that slides along it. The window grows only to hold what a reader
/// asks to see at once, and only as fast as bytes really arrive.
class Source {
public:
    /// This many zero bytes follow the window, so that a reader may load a whole word at any byte of it.
    static constexpr std::size_t padding_bytes = 32;

    /// Opens an INPUT argument: a file, "-" for standard input, or a literal that starts with "[".
    static Source open(const std::string& argument);

    static Source open_file(const std::string& path);

    Source(Text name, os::File file);
    Source(Text name, std::string_view bytes);

    [[nodiscard]] const Text& name() const { return name_; }

    /// Empty unless it was opened by name.
    [[nodiscard]] const std::string& path() const { return path_; }

    /// The bytes at hand. Reading more invalidates the view.
    [[nodiscard]] std::string_view window() const { return {buffer_.data() + begin_, end_ - begin_}; }

    /// Extends the window with whatever has arrived, waiting only if nothing has. False at the end of the input.
    bool read_more();

    /// The window, extended to at least `size` bytes unless the input ends first.
    std::string_view peek(std::size_t size) {
        while (end_ - begin_ < size && read_more()) {
        }
        return window();
    }

    void skip(std::size_t size) { begin_ += size; }

    /// How many bytes have been skipped.
    [[nodiscard]] std::uint64_t offset() const { return discarded_ + begin_; }

    /// Nothing unless the input is a regular file.
    [[nodiscard]] std::optional<std::uint64_t> file_size() const;
    /// Bytes from anywhere in such a file, as many as there are. The window stays where it is.
    [[nodiscard]] std::string bytes_at(std::uint64_t offset, std::size_t size) const;
    [[nodiscard]] int descriptor() const { return file_.descriptor(); }

    /// `hook` is called before each read from the file, which may have to wait.
    void before_reading(std::function<void()> hook) { before_reading_ = std::move(hook); }

    /// `listener` is told what the user should know of how this input was read, such as a line that was passed over.
    void on_note(NoteListener listener) { on_note_ = std::move(listener); }
    void note(const Text& text) const {
        if (on_note_) on_note_(text);
    }

    /// Throws a Failure that names this input.
    [[noreturn]] void fail(const Text& cause) const;

private:
    Text name_;
    std::string path_;
    os::File file_;
    bool ended_ = false;
    std::vector<char> buffer_;
    std::size_t begin_ = 0, end_ = 0;
    std::uint64_t discarded_ = 0;
    std::function<void()> before_reading_;
    NoteListener on_note_;
};

}  // namespace puri::io
