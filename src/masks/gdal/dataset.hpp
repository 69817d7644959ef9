#pragma once

#include <memory>
#include <string>
#include <vector>

#include "masks/gdal/library.hpp"
#include "masks/image.hpp"

namespace puri::masks::gdal {

inline constexpr unsigned open_as_raster = 0x02;

/// A raster that GDAL has open. Copies share it.
class Dataset {
public:
    /// It may fail to open, and then says why.
    Dataset(const Library& library, ImageJob& job, const std::string& name);

    [[nodiscard]] const std::optional<std::string>& why_not_open() const { return why_not_open_; }
    [[nodiscard]] std::string_view driver() const { return gdal_->short_name(gdal_->driver(handle_.get())); }
    [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(gdal_->width(handle_.get())); }
    [[nodiscard]] std::size_t height() const { return static_cast<std::size_t>(gdal_->height(handle_.get())); }

    [[nodiscard]] bool has_item(const char* name) const { return gdal_->metadata(handle_.get(), name, "") != nullptr; }
    /// Empty if there is none.
    [[nodiscard]] std::string_view item(const char* name, const char* domain) const;

    /// The size of one pixel in all bands together.
    [[nodiscard]] std::size_t pixel_bytes() const;

    /// The numbers of all its bands, from 1.
    [[nodiscard]] std::vector<int> bands() const;

    /// The names by which its parts, such as a netCDF file's variables, can be opened.
    [[nodiscard]] std::vector<std::string> parts() const;

    /// Gives the job these bands as one image.
    void read(const std::vector<int>& bands, unsigned orientation = as_stored_orientation) const;

    /// Makes GDAL fetch each block that could be the last in the file, whether or not it can.
    void fetch_last_blocks() const;

    /// Puts GDAL's nodata value and mask bands in the header. Returns whether it has a mask that is stored as one.
    bool mark_missing(const std::vector<int>& bands, ImageHeader& header) const;

private:
    [[nodiscard]] Handle band(int number) const { return gdal_->band(handle_.get(), number); }
    [[nodiscard]] PixelLayout layout_of(const std::vector<int>& bands, int type) const;
    [[nodiscard]] std::optional<long double> shared_nodata(const std::vector<int>& bands) const;
    [[nodiscard]] RowSupply rows_of_masks(std::vector<Handle> masks) const;
    void fit_cache_to(Handle first, std::size_t row_bytes) const;
    void require_read(int status) const;

    const Library* gdal_;
    ImageJob* job_;
    std::shared_ptr<void> handle_;
    std::optional<std::string> why_not_open_;
};

}  // namespace puri::masks::gdal
