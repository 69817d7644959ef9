#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string_view>

#include "text/text.hpp"

namespace puri::process {

/// Folders kept by what they were made from, within a bound on their total size. The least recently used go first.
/// Threads and processes may share one. Nothing depends on it, so no call throws for a cache that cannot be written.
class Cache {
public:
    static constexpr std::uint64_t default_max_bytes = std::uint64_t{512} << 20U;

    explicit Cache(std::filesystem::path folder, std::uint64_t max_bytes = default_max_bytes)
        : folder_(std::move(folder)), max_bytes_(max_bytes) {}

    /// Copies what was stored under this recipe into the empty folder. Returns false if there is nothing.
    bool restore(std::string_view recipe, const std::filesystem::path& into);

    /// Copies the folder, and returns where the copy is.
    std::optional<std::filesystem::path> store(std::string_view recipe, const std::filesystem::path& products);

    /// Why something could not be stored.
    [[nodiscard]] std::optional<Text> trouble() const;

private:
    [[nodiscard]] std::filesystem::path entry_for(std::string_view recipe) const;
    void trim(const std::filesystem::path& spared) const;

    std::filesystem::path folder_;
    std::uint64_t max_bytes_;
    mutable std::mutex mutex_;
    std::optional<Text> trouble_;
};

}  // namespace puri::process
