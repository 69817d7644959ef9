#include "cli/mask_printer.hpp"

#include "text/display.hpp"
#include "text/json.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/images.hpp"

namespace puri::cli {

MaskPrinter::MaskPrinter(const MaskJob& job, const MaskFacts& mask, const std::string* file, Console& console)
    : job_(&job), mask_(&mask), file_(file), console_(&console) {
    for (const Text& note : mask.notes) console.note(note);
}

void MaskPrinter::print(Rect rect) {
    job_->form == ResultForm::json ? print_json(rect) : print_plain(rect);
    has_printed_ = true;
    if (const auto now = std::chrono::steady_clock::now(); now >= next_flush_) {
        console_->out.flush();
        next_flush_ = now + std::chrono::milliseconds(20);
    }
}

Status MaskPrinter::finish() {
    if (!has_printed_ && !job_->why_none) print({});
    if (has_printed_) return Status::done;
    console_->note(mask_->name + ": " + (mask_->ones > 0 ? job_->why_none(mask_->size) : say::no_ones()));
    return Status::negative;
}

void MaskPrinter::print_json(Rect rect) {
    io::Output& out = console_->out;
    out << '{';
    if (file_ != nullptr) out << R"("file":)" << json_string(*file_) << ',';
    out << R"("x":)" << rect.x << R"(,"y":)" << rect.y << R"(,"width":)" << rect.width << R"(,"height":)" << rect.height
        << R"(,"area":)" << rect.area() << R"(,"mask":{"width":)" << mask_->size.width << R"(,"height":)"
        << mask_->size.height << R"(,"ones":)" << mask_->ones << "}}\n";
}

void MaskPrinter::print_plain(Rect rect) {
    io::Output& out = console_->out;
    if (file_ != nullptr) out << printable(*file_) << '\t';
    if (job_->form == ResultForm::area) {
        out << rect.area() << '\n';
    } else {
        out << rect.width << 'x' << rect.height << '+' << rect.x << '+' << rect.y << '\n';
    }
}

}  // namespace puri::cli
