#include "masks/gdal/vrt.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "text/words.hpp"

namespace puri::masks::gdal {
namespace {

// A source is a path, or holds one between colons, as NETCDF:"a.nc":rain does.
std::optional<std::string> file_named_in(std::string_view source, const std::filesystem::path& folder) {
    const auto is_there = [&](std::string_view name) {
        std::error_code absent;
        return std::filesystem::is_regular_file(folder / name, absent);
    };
    if (is_there(source)) return (folder / source).string();
    const char separator = source.find('"') != std::string_view::npos ? '"' : ':';
    while (!source.empty()) {
        if (const std::string_view part = take_word(source, separator); is_there(part)) return (folder / part).string();
    }
    return std::nullopt;
}

// A long double holds any real offset exactly, and cannot overflow on a false one.
long double end_of_raw_band(const Library& library, const XmlNode* dataset, const XmlNode* band) {
    const auto number = [&](const XmlNode* node, const char* name, long double otherwise) {
        const auto given = parse_digits<std::int64_t>(trimmed(library.xml_value(node, name, "")));
        return given ? static_cast<long double>(*given) : otherwise;
    };
    const int sample_bytes = library.type_bits(library.type_named(library.xml_value(band, "dataType", "Byte"))) / 8;
    const long double width = number(dataset, "rasterXSize", 1);
    const long double height = number(dataset, "rasterYSize", 1);
    const long double pixel_step = number(band, "PixelOffset", sample_bytes);
    const long double line_step = number(band, "LineOffset", pixel_step * width);
    return number(band, "ImageOffset", 0) + std::max(0.0L, (width - 1) * pixel_step) +
           std::max(0.0L, (height - 1) * line_step) + sample_bytes;
}

}  // namespace

std::vector<VrtSource> sources_of_vrt(const Library& library, const std::string& path) {
    const std::shared_ptr<XmlNode> tree(library.parse_xml_file(path.c_str()), library.destroy_xml);
    const XmlNode* dataset = tree ? library.xml_node(tree.get(), "=VRTDataset") : nullptr;
    if (dataset == nullptr) return {};
    std::error_code ignored;
    const std::filesystem::path beside = std::filesystem::canonical(path, ignored).parent_path();

    std::vector<VrtSource> sources;
    for (std::vector<const XmlNode*> parents{dataset}; !parents.empty();) {
        const XmlNode* parent = parents.back();
        parents.pop_back();
        for (const XmlNode* node = parent->child; node != nullptr; node = node->next) {
            if (node->child == nullptr) continue;
            parents.push_back(node);
            if (const std::string name = lowercase(node->name); name != "sourcefilename" && name != "sourcedataset")
                continue;
            const bool is_raw = lowercase(library.xml_value(parent, "subClass", "")) == "vrtrawrasterband";
            const bool is_beside =
                library.xml_value(node, "relativeToVRT", is_raw ? "1" : "0") != std::string_view("0");
            if (auto file = file_named_in(library.xml_value(node, "", ""), is_beside ? beside : "")) {
                sources.push_back({std::move(*file),
                                   is_raw ? std::optional(end_of_raw_band(library, dataset, parent)) : std::nullopt});
            }
        }
    }
    return sources;
}

}  // namespace puri::masks::gdal
