#include "masks/gdal/whole_files.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "masks/gdal/vrt.hpp"
#include "masks/gdal/watched_files.hpp"
#include "masks/stated_size.hpp"
#include "masks/text_endings.hpp"
#include "text/display.hpp"
#include "text/words.hpp"

namespace puri::masks::gdal {
namespace {

// These ask a file for exactly the bytes of a block, and pass over a short read. Drivers that read ahead cannot be
// listed here, since they run past the end of a whole file too.
constexpr std::array<std::string_view, 4> drivers_to_watch{"ENVI", "HFA", "ILWIS", "PCIDSK"};

class WholeFileCheck {
public:
    WholeFileCheck(const Library& library, ImageJob& job, std::string path)
        : gdal_(&library), job_(&job), own_path_(std::move(path)) {}

    Dataset open() {
        Dataset dataset = check(own_path_);
        // A VRT may name a file many times, and may name itself.
        for (std::set<std::filesystem::path> seen; !waiting_.empty();) {
            const std::string path = std::move(waiting_.back());
            waiting_.pop_back();
            if (std::error_code ignored; seen.insert(std::filesystem::canonical(path, ignored)).second) check(path);
        }
        return dataset;
    }

private:
    Dataset check(const std::string& path) {
        io::Source file = io::Source::open_file(path);
        if (const auto stated = stated_size_of(file); stated && file.file_size() < stated->bytes)
            fail(stated->format, path);
        Dataset dataset(*gdal_, *job_, path);
        const std::string_view format = dataset.why_not_open() ? likely_driver(path) : dataset.driver();
        // GDAL does not open an XYZ grid that ends in half a line, but does not say that it is cut off.
        if (format == "XYZ") judge(ending_of_xyz_grid(file), format, path);
        if (dataset.why_not_open()) return dataset;
        if (format == "VRT") {
            check_vrt(path);
        } else if (format == "AAIGrid" || format == "GRASSASCIIGrid") {
            judge(ending_of_ascii_grid(file, dataset.width() * dataset.height()), "ASCII grid", path);
        } else if (format == "ENVI" && parse_digits(dataset.item("file_compression", "ENVI")).value_or(0) != 0) {
            check_gzipped_envi(path, dataset);
        } else if (std::ranges::count(drivers_to_watch, format) > 0) {
            check_under_watch(format, path);
        }
        return dataset;
    }

    [[nodiscard]] std::string_view likely_driver(const std::string& path) const {
        Handle driver = gdal_->identify(path.c_str(), open_as_raster, nullptr, nullptr);
        return driver != nullptr ? gdal_->short_name(driver) : "";
    }

    void check_vrt(const std::string& path) {
        for (const auto& [source, raw_bytes] : sources_of_vrt(*gdal_, path)) {
            if (!raw_bytes) {
                waiting_.push_back(source);
            } else if (static_cast<long double>(io::Source::open_file(source).file_size().value_or(0)) < *raw_bytes) {
                fail("raw", source);
            }
        }
    }

    void check_under_watch(std::string_view format, const std::string& path) const {
        const Dataset dataset(*gdal_, *job_, watched(path));
        if (dataset.why_not_open()) return;
        take_file_read_past_end();  // headers are read ahead
        dataset.fetch_last_blocks();
        if (const std::optional<std::string> cut = take_file_read_past_end()) fail(format, *cut);
    }

    // The watch sees only the compressed bytes, so this looks for the last byte among the unpacked ones.
    void check_gzipped_envi(const std::string& path, const Dataset& dataset) const {
        Handle opened = gdal_->open_file(("/vsigzip/" + path).c_str(), "rb");
        if (opened == nullptr) return;
        const std::shared_ptr<void> file(opened, gdal_->close_file);
        const std::uint64_t end = parse_digits(dataset.item("header_offset", "ENVI")).value_or(0) +
                                  (dataset.width() * dataset.height() * dataset.pixel_bytes());
        char last = 0;
        if (gdal_->seek_file(opened, end - 1, SEEK_SET) != 0 || gdal_->read_file(&last, 1, 1, opened) != 1)
            fail("ENVI", path);
    }

    void judge(Ending ending, std::string_view format, const std::string& path) const {
        if (ending == Ending::cut_off) fail(format, path);
        if (ending == Ending::in_doubt)
            job_->remark(path == own_path_ ? say::last_value_in_doubt() : say::last_value_in_doubt_in(printable(path)));
    }

    [[noreturn]] void fail(std::string_view format, const std::string& path) const {
        job_->source().fail(path == own_path_ ? say::cut_off(format) : say::cut_off_in(format, printable(path)));
    }

    const Library* gdal_;
    ImageJob* job_;
    std::string own_path_;
    std::vector<std::string> waiting_;
};

}  // namespace

Dataset open_if_whole(const Library& library, ImageJob& job, const std::string& path) {
    return WholeFileCheck(library, job, path).open();
}

}  // namespace puri::masks::gdal
