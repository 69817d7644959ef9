#include "process/cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>
#include <vector>

#include "os/scratch.hpp"
#include "text/display.hpp"
#include "text/phrases/system.hpp"

namespace puri::process {
namespace {

namespace fs = std::filesystem;

// An entry holds its whole recipe, so two that hash alike cannot be taken for each other.
constexpr std::string_view recipe_name = "recipe";
constexpr std::string_view products_name = "files";

bool holds(const fs::path& entry, std::string_view recipe) {
    std::ostringstream stored;
    stored << std::ifstream(entry / recipe_name, std::ios::binary).rdbuf();
    return stored.view() == recipe;
}

fs::path unused_name_in(const fs::path& folder) {
    return folder / fmt::format("draft-{:08x}", std::random_device()());
}

// In one step, so that nobody copies half of it.
void remove_entry(const fs::path& entry) {
    std::error_code already_gone;
    const fs::path doomed = unused_name_in(entry.parent_path());
    fs::rename(entry, doomed, already_gone);
    fs::remove_all(doomed, already_gone);
}

std::uint64_t bytes_in(const fs::path& folder) {
    std::uint64_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator item(folder, gone), end; item != end; item.increment(gone)) {
        if (const std::uintmax_t size = item->file_size(gone); !gone) bytes += size;
    }
    return bytes;
}

}  // namespace

fs::path Cache::entry_for(std::string_view recipe) const {
    return folder_ / fmt::format("{:016x}", std::hash<std::string_view>()(recipe));
}

bool Cache::restore(std::string_view recipe, const fs::path& into) {
    const fs::path entry = entry_for(recipe);
    if (!holds(entry, recipe)) return false;
    std::error_code error;
    fs::copy(entry / products_name, into, fs::copy_options::recursive, error);
    // If it is still there, it was not removed during the copy.
    if (!error && !fs::is_empty(into) && fs::exists(entry, error)) {
        fs::last_write_time(entry, fs::file_time_type::clock::now(), error);
        return true;
    }
    fs::remove_all(into);
    fs::create_directory(into);
    return false;
}

std::optional<fs::path> Cache::store(std::string_view recipe, const fs::path& products) {
    const fs::path entry = entry_for(recipe);
    const fs::path draft = unused_name_in(folder_);
    std::optional<Text> trouble;
    try {
        fs::create_directories(draft);
        fs::copy(products, draft / products_name, fs::copy_options::recursive);
        os::write_scratch_file(draft / recipe_name, recipe);
        remove_entry(entry);
        std::error_code another_was_first;
        fs::rename(draft, entry, another_was_first);
        trim(entry);
    } catch (const fs::filesystem_error& error) {
        trouble = say::cannot_write(printable(folder_.string()), system_reason(error.code().value()));
    } catch (const Failure& failure) {
        trouble = failure.text();
    }
    std::error_code already_gone;
    fs::remove_all(draft, already_gone);
    if (!trouble) return entry / products_name;
    const std::scoped_lock lock(mutex_);
    trouble_ = std::move(trouble);
    return std::nullopt;
}

std::optional<Text> Cache::trouble() const {
    const std::scoped_lock lock(mutex_);
    return trouble_;
}

void Cache::trim(const fs::path& spared) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
        std::error_code gone;
        entries.emplace_back(entry.last_write_time(gone), entry.path());
    }
    std::ranges::sort(entries, std::ranges::greater());
    for (std::uint64_t total = 0; const auto& [used, entry] : entries) {
        total += bytes_in(entry);
        if (total > max_bytes_ && entry != spared) remove_entry(entry);
    }
}

}  // namespace puri::process
