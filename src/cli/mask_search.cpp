#include "cli/mask_search.hpp"

#include <bit>
#include <utility>

#include "text/display.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/images.hpp"

namespace puri::cli {
namespace {

bool asks_for_any_square(const RectOptions& options) {
    return options.ratio && options.ratio->width == options.ratio->height && options.min_size.width <= 1 &&
           options.min_size.height <= 1 && !options.contains && options.margin == 0 && options.align == 1;
}

}  // namespace

void MaskSearch::read(io::Source source, const masks::MaskOptions& options, ProgressBar* bar) {
    facts.name = source.name();
    source.on_note([this](const Text& note) { facts.notes.push_back(note); });
    show_progress_ = [&] { show_progress(source, bar); };
    masks::read_mask(source, options, *this);
    show_progress_ = nullptr;
}

void MaskSearch::begin(std::size_t width) {
    facts.size.width = width;
    if (job_->count > 1) {
        search_.emplace<BitMask>(width);
    } else if (asks_for_any_square(job_->constraints)) {
        search_.emplace<SquareScanner>(width);
    } else {
        search_.emplace<RectScanner>(width, job_->constraints);
    }
    if (preview_ != nullptr) preview_->begin(width);
}

void MaskSearch::add_row(PackedRow row) {
    std::visit([row](auto& search) { search.add_row(row); }, search_);
    if (preview_ != nullptr) preview_->add_row(row);
    ++facts.size.height;
    if (job_->form == ResultForm::json || facts.ones == 0) {
        for (const std::uint64_t word : row) facts.ones += static_cast<unsigned>(std::popcount(word));
    }
    constexpr std::size_t words_between_looks = 1 << 14;
    words_since_look_ += row.size();
    if (words_since_look_ < words_between_looks || !show_progress_) return;
    words_since_look_ = 0;
    show_progress_();
}

void MaskSearch::for_each_result(const std::function<void(Rect)>& visit) {
    if (BitMask* held = std::get_if<BitMask>(&search_)) {
        for_each_largest_rect(std::move(*held), job_->count, job_->constraints, visit);
        return;
    }
    RectScanner* rects = std::get_if<RectScanner>(&search_);
    const Rect best = rects != nullptr ? rects->best() : std::get<SquareScanner>(search_).best();
    if (best.area() > 0) visit(best);
}

void MaskSearch::show_progress(const io::Source& source, ProgressBar* bar) const {
    if (bar == nullptr || !bar->is_due()) return;
    const auto share = [](std::uint64_t done, std::optional<std::uint64_t> all) {
        return all ? std::optional(static_cast<double>(done) / static_cast<double>(*all)) : std::nullopt;
    };
    bar->show(say::rows_read(facts.name, grouped(facts.size.height)),
              expected_rows_ ? share(facts.size.height, expected_rows_) : share(source.offset(), source.file_size()));
}

}  // namespace puri::cli
