#include "masks/gdal/gdal.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "masks/gdal/dataset.hpp"
#include "masks/gdal/whole_files.hpp"
#include "masks/gif.hpp"
#include "os/shell.hpp"
#include "text/display.hpp"
#include "text/phrases/input.hpp"

namespace puri::masks {
namespace {

namespace fs = std::filesystem;
using gdal::Dataset;
using gdal::Library;

// Absolute, so that GDAL cannot take it for one of its own kinds of name.
std::optional<std::string> name_for_gdal(const io::Source& source) {
    if (!source.file_size()) return std::nullopt;
    return source.path().empty() ? "/proc/self/fd/" + std::to_string(source.descriptor())
                                 : fs::absolute(source.path()).string();
}

std::string tiff_directory_prefix(std::uint64_t directory) {
    return "GTIFF_DIR:off:" + std::to_string(directory) + ':';
}

bool is_file(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent);
}

std::vector<std::string> side_cars_of(const io::Source& source) {
    const std::string& path = source.path();
    if (path.empty()) return {};
    std::vector<std::string> names{path + ".msk", path + ".MSK", path + ".aux.xml", path + ".aux",
                                   fs::path(path).replace_extension("aux").string()};
    std::erase_if(names, [](const std::string& name) { return !is_file(name); });
    // LaTeX writes .aux files too.
    std::erase_if(names, [](const std::string& name) {
        return name.ends_with(".aux") && !io::Source::open_file(name).peek(4).starts_with("EHFA");
    });
    return names;
}

Dataset open_or_fail(ImageJob& job, const std::optional<std::string>& name) {
    const Library* library = Library::get();
    if (library == nullptr) job.source().fail(say::format_needs_gdal(job.format(), gdal::how_to_get_it()));
    if (!name) job.source().fail(say::format_needs_file(job.format()));
    // Any other name is that of one part of the file, such as a variable or a page.
    Dataset dataset =
        name == name_for_gdal(job.source()) ? open_if_whole(*library, job, *name) : Dataset(*library, job, *name);
    if (const auto& reason = dataset.why_not_open())
        job.source().fail(say::gdal_cannot_open(job.format(), printable(*reason)));
    return dataset;
}

// GDAL passes over a broken side-car in silence, and would give the answer for no mask.
void require_usable(const std::vector<std::string>& side_cars, bool has_stored_mask, const Library& library,
                    const ImageJob& job) {
    for (const std::string& side_car : side_cars) {
        const auto is_xml = [&] {
            return std::shared_ptr<void>(library.parse_xml_file(fs::absolute(side_car).string().c_str()),
                                         library.destroy_xml) != nullptr;
        };
        const bool usable = side_car.ends_with(".xml") ? is_xml() : side_car.ends_with(".aux") || has_stored_mask;
        if (!usable) job.source().fail(say::side_car_broken(printable(side_car)));
    }
    gdal::take_complaints();
}

void mark_missing(ImageJob& job, ImageHeader& header, std::string_view prefix,
                  const std::vector<std::string>& side_cars, const std::optional<Text>& inside) {
    std::vector<Text> all(side_cars.size());
    std::ranges::transform(side_cars, all.begin(), printable);
    if (inside) all.push_back(*inside);
    if (all.empty()) return;
    const auto left_unread = [&](const Text& what, const Text& why) { job.remark(say::mask_unread(what, why)); };

    const Library* library = Library::get();
    const std::optional<std::string> name = name_for_gdal(job.source());
    if (library == nullptr || !name) {
        left_unread(join(all, ", "), library == nullptr ? gdal::how_to_get_it() : say::give_a_file());
        return;
    }
    const Dataset dataset(*library, job, std::string(prefix) + *name);
    if (dataset.why_not_open() || dataset.width() != header.width || dataset.height() != header.height) {
        left_unread(join(all, ", "), say::gdal_cannot_use());
        return;
    }

    require_usable(side_cars, dataset.mark_missing(dataset.bands(), header), *library, job);
}

// GDAL gives the steps of a third dimension, such as time, as bands.
void read_frames_or_bands(ImageJob& job, const Dataset& dataset) {
    std::vector<int> bands = dataset.bands();
    if (!dataset.has_item("NETCDF_DIM_EXTRA") || bands.empty()) {
        if (job.format() == "FITS" && bands.size() > 1) job.remark(say::planes_as_bands(bands.size()));
        dataset.read(bands);
        return;
    }
    job.remark_on_frames(bands.size());
    if (!job.options().common) bands.resize(1);
    for (const int band : bands) dataset.read({band});
}

}  // namespace

void read_with_gdal(ImageJob& job) {
    const Dataset dataset = open_or_fail(job, name_for_gdal(job.source()));
    if (const std::vector<std::string> side_cars = side_cars_of(job.source()); !side_cars.empty()) {
        ImageHeader unused{};
        require_usable(side_cars, !dataset.bands().empty() && dataset.mark_missing(dataset.bands(), unused),
                       *Library::get(), job);
    }
    const std::vector<std::string> parts = dataset.parts();
    if (!dataset.bands().empty() && (parts.size() < 2 || !job.options().common)) {
        job.remark_on_frames(parts.size());
        read_frames_or_bands(job, dataset);
        return;
    }
    if (parts.empty()) job.source().fail(say::no_data());
    if (parts.size() > 1 && !job.options().common)
        job.source().fail(say::several_parts(parts.size(), os::shell_word(parts.front())));
    for (const std::string& name : parts) {
        read_frames_or_bands(job, open_or_fail(job, name));
    }
}

// GDAL gives the frames of the first one's size as bands, and leaves out the others.
void read_gif(ImageJob& job) {
    const Dataset dataset = open_or_fail(job, name_for_gdal(job.source()));
    const GifFrames frames = frames_of_gif(job);
    job.remark_on_offset(frames.left, frames.top);
    std::vector<int> bands = dataset.bands();
    if (frames.each_is_whole && bands.size() == frames.count) {
        job.remark_on_frames(frames.count);
    } else {
        job.remark_on_animation(frames.count);
    }
    if (!job.options().common) bands.resize(1);
    for (const int band : bands) dataset.read({band});
}

// After its header, the file is chunks of a name, a size, and data padded to an even size.
void read_webp(ImageJob& job) {
    const Dataset dataset = open_or_fail(job, name_for_gdal(job.source()));
    unsigned orientation = as_stored_orientation;
    std::string head;
    for (std::uint64_t at = 12; (head = job.source().bytes_at(at, 8)).size() == 8;) {
        const std::uint64_t size = little_endian(head.substr(4));
        if (head.starts_with("ANIM")) job.fail_unsupported(say::an_animation());
        if (head.starts_with("EXIF"))
            orientation = orientation_in_exif(job.source().bytes_at(at + 8, std::min(size, max_exif_bytes)));
        at += 8 + size + (size % 2);
    }
    dataset.read(dataset.bands(), orientation);
}

void read_tiff_page_with_gdal(ImageJob& job, std::uint64_t directory, unsigned orientation) {
    if (Library::get() == nullptr) job.source().fail(say::rare_tiff_needs_gdal(gdal::how_to_get_it()));
    const std::string prefix = job.is_at_first_image() ? "" : tiff_directory_prefix(directory);
    const Dataset dataset = open_or_fail(job, prefix + name_for_gdal(job.source()).value_or(""));
    dataset.read(dataset.bands(), orientation);
}

bool read_if_gdal_knows(ImageJob& job) {
    const std::optional<std::string> name = name_for_gdal(job.source());
    if (!name) return false;
    const Library* library = Library::get();
    if (library == nullptr) job.source().fail(say::not_text() + say::other_formats_need_gdal(gdal::how_to_get_it()));
    gdal::take_complaints();
    gdal::Handle driver = library->identify(name->c_str(), gdal::open_as_raster, nullptr, nullptr);
    // Bare samples are recognised by opening them, which fails if most are gone.
    if (const auto reason = gdal::take_complaints().error;
        driver == nullptr && reason && has_raw_raster_header(job.source()))
        job.source().fail(say::gdal_cannot_open("raw", printable(*reason)));
    // Any three columns of numbers pass for XYZ.
    if (driver == nullptr || library->short_name(driver) == std::string_view("XYZ")) return false;
    job.name_format(library->short_name(driver));
    read_with_gdal(job);
    return true;
}

std::optional<Text> advice_if_gdal_is_absent() {
    if (Library::get() != nullptr) return std::nullopt;
    return say::other_formats_need_gdal(gdal::how_to_get_it());
}

bool has_raw_raster_header(const io::Source& source) {
    const fs::path path = source.path();
    const bool is_text = path.extension() == ".txt" || path.extension() == ".csv" || path.extension() == ".json";
    const auto lies_beside = [&](const char* extension) {
        return is_file(fs::path(path).replace_extension(extension));
    };
    // Those of ENVI and Esri, of SAGA, and of Idrisi.
    return !path.empty() && !is_text &&
           (std::ranges::any_of(std::array{"hdr", "sgrd", "rdc"}, lies_beside) || is_file(source.path() + ".hdr"));
}

void mark_missing_as_gdal(ImageJob& job, ImageHeader& header, const std::optional<Text>& inside) {
    if (job.is_at_first_image()) mark_missing(job, header, "", side_cars_of(job.source()), inside);
}

void mark_missing_as_gdal(ImageJob& job, ImageHeader& header, const Text& inside, std::uint64_t directory) {
    mark_missing(job, header, tiff_directory_prefix(directory), {}, inside);
}

}  // namespace puri::masks
