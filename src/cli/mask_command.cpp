#include "cli/mask_command.hpp"

#include <algorithm>
#include <bit>

#include "io/board.hpp"
#include "text/display.hpp"
#include "text/phrases/command_line.hpp"

namespace puri::cli {
namespace {

struct Findings {
    std::vector<Rect> rects;
    std::size_t width = 0;
    std::uint64_t height = 0, ones = 0;
};

class Reading final : public io::RowSink {
public:
    explicit Reading(const MaskJob& job) : job_(&job) {}

    void begin(std::size_t width) override {
        findings_.width = width;
        search_ = job_->start(width);
    }

    void add_row(PackedRow row) override {
        search_->add_row(row);
        ++findings_.height;
        for (const std::uint64_t word : row) findings_.ones += static_cast<unsigned>(std::popcount(word));
    }

    Findings finish() && {
        findings_.rects = search_->results();
        return std::move(findings_);
    }

private:
    const MaskJob* job_;
    std::unique_ptr<MaskSearch> search_;
    Findings findings_;
};

void print_result(io::Output& out, ResultForm form, const std::string* file, Rect rect, const Findings& mask) {
    if (form == ResultForm::json) {
        out << '{';
        if (file != nullptr) out << R"("file":)" << json_string(*file) << ',';
        out << R"("x":)" << rect.x << R"(,"y":)" << rect.y << R"(,"width":)" << rect.width << R"(,"height":)"
            << rect.height << R"(,"area":)" << rect.area() << R"(,"mask":{"width":)" << mask.width << R"(,"height":)"
            << mask.height << R"(,"ones":)" << mask.ones << "}}\n";
        return;
    }
    if (file != nullptr) out << printable(*file) << '\t';
    if (form == ResultForm::area) {
        out << rect.area() << '\n';
    } else {
        out << rect.width << 'x' << rect.height << '+' << rect.x << '+' << rect.y << '\n';
    }
}

Status search_mask(const MaskJob& job, const std::string& input, bool one_of_several, Console& console) {
    io::Source source = console.open(input);
    Reading reading(job);
    io::read_board(source, reading);
    Findings findings = std::move(reading).finish();

    if (findings.rects.empty()) {
        if (job.form == ResultForm::geometry) {
            console.note(source.name() + ": " + say::no_ones());
            return Status::negative;
        }
        findings.rects.emplace_back();
    }
    for (const Rect rect : findings.rects) {
        print_result(console.out, job.form, one_of_several ? &input : nullptr, rect, findings);
    }
    return Status::done;
}

}  // namespace

Status search_masks(const MaskJob& job, const Arguments& arguments, Console& console) {
    const std::vector<std::string>& inputs = arguments.operands();
    if (inputs.size() <= 1) return search_mask(job, arguments.single_input(), false, console);

    Status status = Status::done;
    for (const std::string& input : inputs) {
        try {
            status = std::max(status, search_mask(job, input, true, console));
        } catch (const Failure& failure) {
            console.note(failure.text());
            status = Status::error;
        }
        console.out.flush();
    }
    return status;
}

}  // namespace puri::cli
