// P1 to P3 hold numbers as text, P4 to P6 hold them as bytes, and P7 (PAM) names its fields.
#include <algorithm>
#include <string>

#include "masks/gdal/gdal.hpp"
#include "masks/image.hpp"
#include "text/display.hpp"
#include "text/words.hpp"

namespace puri::masks {
namespace {

class NetpbmReader {
public:
    explicit NetpbmReader(ImageJob& job) : job_(&job), kind_(job.take(2)[1]) {}

    void read() {
        PixelLayout layout = kind_ == '7' ? read_named_header() : read_header();
        if (max_value_ < 1 || max_value_ > 65'535) job_->fail_damaged(say::bad_field("MAXVAL", max_value_));
        if (layout.bits != 1) layout.bits = max_value_ > 255 ? 16 : 8;
        layout.big_endian = true;
        layout.full_scale = max_value_;
        layout.greatest_sample = max_value_;
        ImageHeader header{width_, height_, layout};
        mark_missing_as_gdal(*job_, header);
        job_->describe(std::move(header));
        for (std::uint64_t y = 0; y < height_; ++y) {
            if (kind_ <= '3') {
                job_->add_stored_row(read_text_row(layout));
            } else {
                job_->add_row(job_->read_pixels(width_));
            }
        }
        skip_blanks();
        if (peek() >= 0 && peek() != 'P') job_->remark(say::more_after_image());
    }

private:
    static bool is_blank(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

    [[nodiscard]] int peek() const {
        const std::string_view window = job_->source().peek(1);
        return window.empty() ? -1 : static_cast<unsigned char>(window.front());
    }

    void skip_comment() {
        if (peek() != '#') return;
        while (peek() >= 0 && !is_line_end(peek())) job_->take(1);
    }

    void skip_blanks() {
        for (skip_comment(); is_blank(peek()); skip_comment()) job_->take(1);
    }

    std::string word(std::size_t max_bytes = 64) {
        skip_blanks();
        std::string text(job_->take(1));
        while (text.size() < max_bytes && peek() >= 0 && !is_blank(peek()) && peek() != '#') text += job_->take(1);
        return text;
    }

    std::uint64_t number(std::size_t max_bytes = 64) {
        const std::string text = word(max_bytes);
        const std::optional<std::uint64_t> value = parse_digits(text);
        if (!value) job_->fail_damaged(say::not_a_count(in_quotes(text)));
        return *value;
    }

    // Exactly one blank ends a header, since the next byte may be a pixel that looks like another.
    void end_header() {
        skip_comment();
        job_->take(1);
    }

    PixelLayout read_header() {
        const bool bitmap = kind_ == '1' || kind_ == '4';
        const std::size_t bands = kind_ == '3' || kind_ == '6' ? 3 : 1;
        width_ = number();
        height_ = number();
        max_value_ = bitmap ? 1 : number();
        end_header();
        return {.bits = kind_ == '4' ? 1U : 8U,
                .bands = bands,
                .colours = bands,
                .tone = bitmap ? PixelLayout::Tone::min_is_white : PixelLayout::Tone::light};
    }

    PixelLayout read_named_header() {
        std::uint64_t depth = 0;
        std::string type;
        for (std::string field = word(); field != "ENDHDR"; field = word()) {
            if (field == "TUPLTYPE") {
                type += (type.empty() ? "" : " ") + rest_of_line();
            } else if (field == "WIDTH" || field == "HEIGHT") {
                (field == "WIDTH" ? width_ : height_) = number();
            } else if (field == "DEPTH" || field == "MAXVAL") {
                (field == "DEPTH" ? depth : max_value_) = number();
            } else {
                job_->fail_damaged(say::bad_field("PAM", in_quotes(field)));
            }
        }
        rest_of_line();
        if (job_->take(1) == "\r" && peek() == '\n') job_->take(1);
        return layout_for(type, depth);
    }

    std::string rest_of_line() {
        constexpr std::size_t max_bytes = 256;
        std::string text;
        while (!is_line_end(peek())) {
            if (text.size() == max_bytes) job_->fail_damaged(say::bad_field("PAM", in_quotes(text)));
            text += job_->take(1);
        }
        return std::string(trimmed(text));
    }

    // A known type says how many planes it uses, and any further ones mean nothing.
    [[nodiscard]] PixelLayout layout_for(std::string_view type, std::uint64_t depth) const {
        constexpr std::string_view with_alpha = "_ALPHA";
        const std::size_t alphas = type.ends_with(with_alpha) ? 1 : 0;
        type.remove_suffix(alphas * with_alpha.size());
        PixelLayout layout{.bands = depth, .colours = std::max<std::size_t>(depth, alphas + 1) - alphas};
        if (type == "GRAYSCALE" || type == "BLACKANDWHITE") layout.colours = 1;
        if (type == "RGB") layout.colours = 3;
        if (type == "CMYK") {
            layout.colours = 4;
            layout.tone = PixelLayout::Tone::ink;
        }
        if (alphas > 0) layout.alpha_band = layout.colours;
        if (depth < layout.colours + alphas || depth > 65'535) job_->fail_damaged(say::bad_field("DEPTH", depth));
        return layout;
    }

    // As the binary form would store it.
    const std::uint8_t* read_text_row(const PixelLayout& layout) {
        row_.clear();
        for (std::size_t i = 0; i < width_ * layout.bands; ++i) {
            const std::uint64_t value = kind_ == '1' ? number(1) : number();
            if (value > max_value_) job_->fail_damaged(say::above_max_value(value, max_value_));
            if (layout.bits == 16) row_.push_back(static_cast<std::uint8_t>(value >> 8U));
            row_.push_back(static_cast<std::uint8_t>(value));
        }
        return row_.data();
    }

    ImageJob* job_;
    char kind_;
    std::uint64_t width_ = 0, height_ = 0, max_value_ = 0;
    std::vector<std::uint8_t> row_;
};

}  // namespace

void read_netpbm(ImageJob& job) {
    NetpbmReader(job).read();
}

}  // namespace puri::masks
