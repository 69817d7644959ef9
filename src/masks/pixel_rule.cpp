#include "masks/pixel_rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <puri/mask.hpp>
#include <vector>

#include "io/value_test.hpp"
#include "masks/samples.hpp"
#include "text/phrases/images.hpp"

namespace puri::masks {
namespace {

using Tone = PixelLayout::Tone;

template <std::size_t value>
constexpr std::integral_constant<std::size_t, value> fixed;

// Files put the first pixel in a byte's top bit, and a packed row in its lowest.
constexpr std::uint64_t with_bytes_mirrored(std::uint64_t word) {
    word = ((word & 0x0F0F0F0F0F0F0F0FU) << 4U) | ((word >> 4U) & 0x0F0F0F0F0F0F0F0FU);
    word = ((word & 0x3333333333333333U) << 2U) | ((word >> 2U) & 0x3333333333333333U);
    return ((word & 0x5555555555555555U) << 1U) | ((word >> 1U) & 0x5555555555555555U);
}

template <class Sample>
class TypedRule final : public PixelRule {
public:
    TypedRule(const PixelLayout& layout, const MaskOptions& options)
        : layout_(layout),
          test_(options.pixels),
          nodata_(io::as_sample<Sample>(options.pixels.nodata ? options.pixels.nodata : layout.nodata)),
          one_band_is_enough_(options.common && nodata_ && layout.bands > 1),
          may_be_ragged_(options.common && !nodata_ && layout.bands > 1 && layout.colours == layout.bands &&
                         layout.tone == Tone::light && options.pixels.test == io::PixelOptions::Test::not_zero),
          by_index_(options.by_index),
          full_scale_(full_scale_of<Sample>(layout)),
          opaque_(options.pixels.min_alpha.value_or(
              layout.palette.empty() || layout.alpha_band ? static_cast<long double>(full_scale_) : 255.0L)) {
        if (layout.bands > 1 || layout.bits > 8) return;
        for (std::size_t byte = 0; byte < table_.size(); ++byte) {
            samples_.assign(1, static_cast<Sample>(byte));
            table_[byte] = is_one(samples_.data()) ? 1 : 0;
        }
    }

    void apply(const std::uint8_t* stored, std::size_t count, std::span<std::uint64_t> words) override {
        if (layout_.bits == 1 && layout_.bands == 1) {
            map_bits(stored, count, words);
        } else {
            for_each_part(stored, count, [&](std::size_t first, std::span<const Sample> samples) {
                const std::span ones(ones_.data(), samples.size() / layout_.bands);
                classify(samples.data(), ones);
                if (may_be_ragged_ && !seen_.has_ragged_bands) seen_.has_ragged_bands = is_ragged(samples);
                pack_row(ones, words.subspan(first / 64, packed_words(ones.size())));
            });
        }
        seen_.any_one = seen_.any_one || std::ranges::any_of(words, [](std::uint64_t word) { return word != 0; });
        if (!seen_.any_one) observe({stored, layout_.row_bytes(count)}, count);
    }

    [[nodiscard]] SeenPixels& seen() override { return seen_; }

    [[nodiscard]] std::optional<Text> why_empty() const override {
        const auto written = [](long double number) { return fmt::format("{}", static_cast<Sample>(number)); };
        if (seen_.any_one) return std::nullopt;
        if (seen_.least <= seen_.greatest) return say::no_value_passes(written(seen_.least), written(seen_.greatest));
        if (seen_.best_alpha > 0)
            return say::nothing_opaque(written(seen_.best_alpha), fmt::format("{}", static_cast<double>(opaque_)));
        return say::all_missing();
    }

private:
    static constexpr std::size_t part_pixels = 2048;  // stays in the cache from one stage to the next

    struct Pixel {
        Sample value;
        long double alpha;
        bool blank;  // NaN, nodata or the transparent colour
    };

    [[nodiscard]] Sample value_of(const Sample* samples) const {
        Sample least = samples[layout_.band_of_colour(0)];
        Sample greatest = least;
        for (std::size_t index = 1; index < (layout_.is_ink() ? 3 : layout_.colours); ++index) {
            least = std::min(least, samples[layout_.band_of_colour(index)]);
            greatest = std::max(greatest, samples[layout_.band_of_colour(index)]);
        }
        if (layout_.tone == Tone::light) return greatest;
        if (layout_.tone == Tone::min_is_white) return static_cast<Sample>(full_scale_ - least);
        const auto thinnest = static_cast<double>(layout_.tone == Tone::ink ? least : greatest);
        const auto white = static_cast<double>(full_scale_);
        return io::as_sample<Sample>(light_through_ink(layout_, white, thinnest, static_cast<double>(samples[3])))
            .value_or(full_scale_);
    }

    [[nodiscard]] bool is_blank(const Sample* samples) const {
        for (std::size_t index = 0; index < layout_.colours; ++index) {
            if (std::isnan(samples[layout_.band_of_colour(index)])) return true;
        }
        if (!nodata_) return false;
        for (std::size_t band = 0; band < layout_.bands; ++band) {
            if (band != layout_.alpha_band && io::is_nodata(samples[band], *nodata_) == one_band_is_enough_)
                return one_band_is_enough_;
        }
        return !one_band_is_enough_;
    }

    // Whether the outermost pixel that is not all zeros, on either side, has some.
    [[nodiscard]] bool is_ragged(std::span<const Sample> samples) const {
        const auto is_set = [](Sample sample) { return sample != 0; };
        const auto first = static_cast<std::size_t>(std::ranges::find_if(samples, is_set) - samples.begin());
        if (first == samples.size()) return false;
        const auto last =
            static_cast<std::size_t>(samples.rend() - std::find_if(samples.rbegin(), samples.rend(), is_set)) - 1;
        return std::ranges::any_of(std::array{first, last}, [&](std::size_t at) {
            return !std::ranges::all_of(samples.subspan(at - (at % layout_.bands), layout_.bands), is_set);
        });
    }

    // The rule itself. The loops of classify() are short cuts through it.
    [[nodiscard]] Pixel read(const Sample* samples) const {
        Pixel pixel{value_of(samples),
                    layout_.alpha_band ? static_cast<long double>(samples[*layout_.alpha_band]) : opaque_,
                    is_blank(samples)};
        if constexpr (std::is_unsigned_v<Sample>) {
            if (std::ranges::equal(std::span(samples, layout_.colours), layout_.transparent_colour)) pixel.alpha = 0;
            if (samples[0] < layout_.palette.size()) {
                const PixelLayout::PaletteEntry& entry = layout_.palette[samples[0]];
                if (!by_index_) pixel.value = std::ranges::max(entry.colour);
                if (!layout_.alpha_band) pixel.alpha = entry.alpha;
            }
        }
        return pixel;
    }

    [[nodiscard]] bool is_one(const Sample* samples) const {
        const Pixel pixel = read(samples);
        return !pixel.blank && pixel.alpha >= opaque_ && test_(pixel.value);
    }

    void classify(const Sample* samples, std::span<std::uint8_t> ones) const {
        const bool plain = layout_.tone == Tone::light && layout_.palette.empty() && layout_.transparent_colour.empty();
        const bool alpha_last = layout_.alpha_band == layout_.colours && layout_.bands == layout_.colours + 1 &&
                                io::as_sample<Sample>(opaque_);
        const bool short_cut = plain && !one_band_is_enough_ && (layout_.bands == layout_.colours || alpha_last);
        if (short_cut && layout_.bands == 1) return classify_plain(samples, fixed<1>, fixed<1>, ones);
        if constexpr (std::is_unsigned_v<Sample> && sizeof(Sample) <= 2) {
            if (short_cut && layout_.colours == 1) return classify_plain(samples, fixed<1>, fixed<2>, ones);
            if (short_cut && layout_.colours == 3 && alpha_last)
                return classify_plain(samples, fixed<3>, fixed<4>, ones);
            if (short_cut && layout_.colours == 3) return classify_plain(samples, fixed<3>, fixed<3>, ones);
        }
        if (layout_.bands == 1 && layout_.bits <= 8) {
            for (std::size_t x = 0; x < ones.size(); ++x) ones[x] = table_[static_cast<std::uint8_t>(samples[x])];
            return;
        }
        for (std::size_t x = 0; x < ones.size(); ++x) ones[x] = is_one(samples + (x * layout_.bands)) ? 1 : 0;
    }

    // With no branches and constant counts, the compiler turns this into vector code.
    void classify_plain(const Sample* samples, auto colours, auto bands, std::span<std::uint8_t> ones) const {
        const io::ValueTest<Sample> test = test_;
        const bool has_nodata = nodata_.has_value();
        const Sample nodata = nodata_.value_or(0);
        const Sample opaque = io::as_sample<Sample>(opaque_).value_or(0);
        for (std::size_t x = 0; x < ones.size(); ++x) {
            Sample least = samples[x * bands];
            Sample value = least;
            for (std::size_t band = 1; band < colours; ++band) {
                least = std::min(least, samples[(x * bands) + band]);
                value = std::max(value, samples[(x * bands) + band]);
            }
            const bool seen = bands == colours || samples[(x * bands) + bands - 1] >= opaque;
            const bool least_is_nodata = io::is_nodata(least, nodata);
            const bool value_is_nodata = io::is_nodata(value, nodata);
            ones[x] = static_cast<std::uint8_t>(test(value) & seen & !(has_nodata & least_is_nodata & value_is_nodata));
        }
    }

    void map_bits(const std::uint8_t* stored, std::size_t count, std::span<std::uint64_t> words) const {
        const std::uint64_t if_clear = table_[0] != 0 ? ~std::uint64_t{0} : 0;
        const std::uint64_t if_set = table_[1] != 0 ? ~std::uint64_t{0} : 0;
        std::memcpy(words.data(), stored, (count + 7) / 8);
        for (std::uint64_t& word : words) word = (with_bytes_mirrored(word) & (if_clear ^ if_set)) ^ if_clear;
        if (count % 64 != 0) words.back() &= (std::uint64_t{1} << (count % 64)) - 1;
    }

    void for_each_part(const std::uint8_t* stored, std::size_t count, auto visit) {
        for (std::size_t first = 0; first < count; first += part_pixels) {
            samples_.resize(std::min(part_pixels, count - first) * layout_.bands);
            decode_samples(layout_, stored + layout_.row_bytes(first), std::span(samples_));
            visit(first, std::span<const Sample>(samples_));
        }
    }

    // This is slow, so it stops at the first 1 and passes over repeated rows, such as those of a blank margin.
    void observe(std::span<const std::uint8_t> row, std::size_t count) {
        if (std::ranges::equal(row, last_observed_)) return;
        last_observed_.assign(row.begin(), row.end());
        for_each_part(row.data(), count, [&](std::size_t, std::span<const Sample> samples) {
            for (std::size_t at = 0; at < samples.size(); at += layout_.bands) {
                const Pixel pixel = read(&samples[at]);
                if (pixel.blank) continue;
                seen_.best_alpha = std::max(seen_.best_alpha, pixel.alpha);
                if (pixel.alpha < opaque_) continue;
                seen_.least = std::min(seen_.least, static_cast<long double>(pixel.value));
                seen_.greatest = std::max(seen_.greatest, static_cast<long double>(pixel.value));
            }
        });
    }

    PixelLayout layout_;
    io::ValueTest<Sample> test_;
    std::optional<Sample> nodata_;
    bool one_band_is_enough_, may_be_ragged_, by_index_;
    Sample full_scale_;
    long double opaque_;
    std::array<std::uint8_t, 256> table_{};  // for a single sample of at most 8 bits
    std::vector<Sample> samples_;
    std::array<std::uint8_t, part_pixels> ones_{};
    SeenPixels seen_;
    std::vector<std::uint8_t> last_observed_;
};

}  // namespace

std::unique_ptr<PixelRule> PixelRule::make(const PixelLayout& layout, const MaskOptions& options) {
    MaskOptions fitted = options;
    if (layout.number == PixelLayout::Number::floating_point && layout.bits == 16) {
        io::PixelOptions& pixels = fitted.pixels;
        pixels.operand = rounded_to_half(pixels.operand);
        if (const auto nodata = pixels.nodata ? pixels.nodata : layout.nodata) pixels.nodata = rounded_to_half(*nodata);
    }
    return make_for_samples<PixelRule, TypedRule>(layout, fitted);
}

}  // namespace puri::masks
