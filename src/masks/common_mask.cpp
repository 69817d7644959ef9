#include "masks/common_mask.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <functional>
#include <string>

#include "io/output.hpp"
#include "text/display.hpp"
#include "text/phrases/images.hpp"
#include "text/phrases/system.hpp"

namespace puri::masks {
namespace {

std::string temporary_folder() {
    const char* folder = std::getenv("TMPDIR");
    return folder != nullptr && *folder != '\0' ? folder : "/tmp";
}

io::File nameless_file() {
    std::string path = temporary_folder() + "/puri-XXXXXX";
    io::File file(::mkostemp(path.data(), O_CLOEXEC));
    if (!file.is_open()) throw Failure(say::cannot_write(printable(temporary_folder()), system_reason(errno)));
    ::unlink(path.c_str());
    return file;
}

}  // namespace

void CommonMask::begin(std::size_t width) {
    size_ = {width, 0};
    if (first_) return;
    constexpr std::size_t page_words = std::size_t{1} << 19;
    row_words_ = packed_words(width);
    page_rows_ = 1 + (page_words / row_words_);
    words_.resize(page_rows_ * row_words_);
}

void CommonMask::add_row(PackedRow row) {
    const std::size_t y = size_.height++;
    if (!first_) {
        std::ranges::copy(row, row_at(y).begin());
    } else if (size_.width == first_->width && y < first_->height) {
        const std::span<std::uint64_t> common = row_at(y);
        std::ranges::transform(common, row, common.begin(), std::bit_and());
    }
}

void CommonMask::end() {
    if (!first_) {
        first_ = size_;
        first_name_ = name_;
    }
    if (size_.width != first_->width || size_.height != first_->height)
        throw Failure(say::sizes_differ(name_, size_.width, size_.height, first_name_, first_->width, first_->height));
}

void CommonMask::give_to(io::RowSink& sink) {
    sink.expect_rows(size_.height);
    sink.begin(size_.width);
    for (std::size_t y = 0; y < size_.height; ++y) sink.add_row(row_at(y));
    sink.end();
}

std::span<std::uint64_t> CommonMask::row_at(std::size_t y) {
    if (y / page_rows_ != page_) turn_to(y / page_rows_);
    return std::span(words_).subspan(y % page_rows_ * row_words_, row_words_);
}

// A page past the file's end is about to be written whole, so it does not matter that nothing is read for it.
void CommonMask::turn_to(std::size_t page) {
    if (!file_.is_open()) file_ = nameless_file();
    const std::size_t bytes = words_.size() * sizeof(std::uint64_t);
    ::lseek(file_.descriptor(), static_cast<off_t>(page_ * bytes), SEEK_SET);
    io::write_all(file_.descriptor(), {reinterpret_cast<const char*>(words_.data()), bytes},
                  printable(temporary_folder()));
    if (::pread(file_.descriptor(), words_.data(), bytes, static_cast<off_t>(page * bytes)) < 0)
        throw Failure(say::cannot_read(printable(temporary_folder()), system_reason(errno)));
    page_ = page;
}

}  // namespace puri::masks
