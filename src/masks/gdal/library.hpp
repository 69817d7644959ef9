// GDAL's C interface, loaded when it is first needed. puri is neither built against it nor linked to it, so it costs
// nothing at start-up and any release from 3.0 on will do.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "masks/gdal/loader.hpp"
#include "text/text.hpp"

namespace puri::masks::gdal {

using Handle = void*;
using Strings = const char* const*;  ///< Ends with a null.

struct ColourEntry {
    short red, green, blue, alpha;
};

struct XmlNode {
    int kind;
    const char* name;  ///< For a node of text, the text.
    const XmlNode *next, *child;
};

struct FileSystemCallbacks;

// NOLINTBEGIN(performance-enum-size): they cross the C interface as ints
enum MaskFlag : unsigned { all_valid = 1, per_dataset = 2, from_alpha = 4, from_nodata = 8 };
enum ColourKind : int { palette_index = 2, red = 3, alpha = 6, cyan = 10 };
// NOLINTEND(performance-enum-size)

inline constexpr int byte_type = 1;

class Library {
    // Turns into a pointer to the function of this name.
    struct Symbol {
        void* address;

        template <class Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(address);
        }
    };

    [[nodiscard]] static Symbol symbol(const char* name);

public:
    Library();

    /// Null if GDAL is not installed. From this call on, the thread and any that it starts cannot open a socket, so no
    /// name in a file can make GDAL use the network. Throws a Failure if the system cannot promise that.
    [[nodiscard]] static const Library* get();

    /// Lets the cache of blocks grow to at least this size.
    static void raise_cache_to(std::uint64_t bytes);

    Handle (*open)(const char* name, unsigned flags, Strings drivers, Strings options,
                   Strings siblings) = symbol("GDALOpenEx");
    Handle (*identify)(const char* name, unsigned flags, Strings drivers,
                       Strings siblings) = symbol("GDALIdentifyDriverEx");
    void (*close)(Handle dataset) = symbol("GDALClose");
    Handle (*driver)(Handle dataset) = symbol("GDALGetDatasetDriver");
    const char* (*short_name)(Handle driver) = symbol("GDALGetDriverShortName");
    const char* (*metadata)(Handle object, const char* name, const char* domain) = symbol("GDALGetMetadataItem");
    Strings (*all_metadata)(Handle object, const char* domain) = symbol("GDALGetMetadata");
    int (*width)(Handle dataset) = symbol("GDALGetRasterXSize");
    int (*height)(Handle dataset) = symbol("GDALGetRasterYSize");
    int (*geo_transform)(Handle dataset, double* six) = symbol("GDALGetGeoTransform");
    int (*band_count)(Handle dataset) = symbol("GDALGetRasterCount");
    Handle (*band)(Handle dataset, int number) = symbol("GDALGetRasterBand");
    int (*read_bands)(Handle dataset, int write, int x, int y, int width, int height, void* out, int out_width,
                      int out_height, int type, int count, const int* bands, std::int64_t pixel_bytes,
                      std::int64_t row_bytes, std::int64_t band_bytes, void* extra) = symbol("GDALDatasetRasterIOEx");
    int (*read_band)(Handle band, int write, int x, int y, int width, int height, void* out, int out_width,
                     int out_height, int type, int pixel_bytes, int row_bytes) = symbol("GDALRasterIO");

    void (*block_size)(Handle band, int* width, int* height) = symbol("GDALGetBlockSize");
    int (*sample_type)(Handle band) = symbol("GDALGetRasterDataType");
    int (*colour_kind)(Handle band) = symbol("GDALGetRasterColorInterpretation");
    double (*nodata)(Handle band, int* has_one) = symbol("GDALGetRasterNoDataValue");
    unsigned (*mask_flags)(Handle band) = symbol("GDALGetMaskFlags");
    Handle (*mask_band)(Handle band) = symbol("GDALGetMaskBand");
    Handle (*palette)(Handle band) = symbol("GDALGetRasterColorTable");
    int (*palette_size)(Handle palette) = symbol("GDALGetColorEntryCount");
    const ColourEntry* (*palette_entry)(Handle palette, int index) = symbol("GDALGetColorEntry");

    int (*type_union)(int type, int other) = symbol("GDALDataTypeUnion");
    int (*type_named)(const char* name) = symbol("GDALGetDataTypeByName");
    int (*type_bits)(int type) = symbol("GDALGetDataTypeSizeBits");
    int (*is_floating)(int type) = symbol("GDALDataTypeIsFloating");
    int (*is_signed)(int type) = symbol("GDALDataTypeIsSigned");
    int (*is_complex)(int type) = symbol("GDALDataTypeIsComplex");

    XmlNode* (*parse_xml_file)(const char* path) = symbol("CPLParseXMLFile");
    void (*destroy_xml)(XmlNode* tree) = symbol("CPLDestroyXMLNode");
    const XmlNode* (*xml_node)(const XmlNode* from, const char* path) = symbol("CPLGetXMLNode");
    const char* (*xml_value)(const XmlNode* from, const char* path, const char* otherwise) = symbol("CPLGetXMLValue");

    Handle (*open_file)(const char* path, const char* access) = symbol("VSIFOpenL");
    int (*close_file)(Handle file) = symbol("VSIFCloseL");
    std::size_t (*read_file)(void* out, std::size_t size, std::size_t count, Handle file) = symbol("VSIFReadL");
    int (*seek_file)(Handle file, std::uint64_t offset, int whence) = symbol("VSIFSeekL");
    std::uint64_t (*tell_file)(Handle file) = symbol("VSIFTellL");
    int (*file_has_ended)(Handle file) = symbol("VSIFEofL");
    int (*stat_file)(const char* path, void* status, int flags) = symbol("VSIStatExL");
    char** (*list_folder)(const char* path, int limit) = symbol("VSIReadDirEx");
    FileSystemCallbacks* (*new_file_system)() = symbol("VSIAllocFilesystemPluginCallbacksStruct");
    int (*install_file_system)(const char* prefix,
                               const FileSystemCallbacks* callbacks) = symbol("VSIInstallPluginHandler");
};

/// The first error and the first warning that GDAL has reported on this thread.
struct Complaints {
    std::optional<std::string> error, warning;
};

/// Gives those since the last call.
Complaints take_complaints();

}  // namespace puri::masks::gdal
