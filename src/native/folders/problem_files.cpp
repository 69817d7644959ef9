#include "native/folders/problem_files.hpp"

#include <algorithm>
#include <set>

#include "languages/toolchain.hpp"
#include "native/platform.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/phrases/system.hpp"
#include "text/words.hpp"

namespace puri::native {
namespace {

namespace fs = std::filesystem;

// Hidden files, editors' backups, and what Windows leaves in a folder or beside a downloaded file.
bool is_clutter(const std::string& name) {
    const std::string lower = lowercase(name);
    return name.starts_with('.') || name.ends_with('~') || lower.ends_with("zone.identifier") ||
           lower == "desktop.ini" || lower == "thumbs.db";
}

std::set<std::string> file_names_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; item != end; item.increment(error)) {
        const std::string name = item->path().filename().string();
        std::error_code broken_link;
        if (!is_clutter(name) && !item->is_directory(broken_link)) names.insert(name);
    }
    if (error) throw Failure(say::cannot_read(printable(folder.string()), system_reason(error)));
    return names;
}

bool is_reference(const std::string& name) {
    return name.starts_with("correct");
}

class FolderReader {
public:
    explicit FolderReader(fs::path folder) : folder_(std::move(folder)), names_(file_names_in(folder_)) {}

    check::ProblemFiles read() && {
        for (const std::string& name : names_) sort_in(name);
        for (const std::string& name : names_) {
            const auto is_answer = [&](const check::FixedFile& fixed) {
                return fixed.answer && fixed.answer->name == path(name);
            };
            if (has_part(name, ".out") && name != "a.out" && std::ranges::none_of(files_.fixed_inputs, is_answer))
                pass_over(name, say::answer_without_input());
        }
        std::ranges::copy(files_.metadata.warnings, std::back_inserter(files_.warnings));
        return std::move(files_);
    }

private:
    [[nodiscard]] std::string path(const std::string& name) const {
        return folder_ == "." ? name : (folder_ / name).string();
    }

    static bool has_part(const std::string& name, std::string_view part) {
        return name.find(part) != std::string::npos;
    }

    [[nodiscard]] check::NamedText file(const std::string& name) const { return file_at(path(name)); }

    [[nodiscard]] std::optional<check::NamedText> if_present(const std::string& name) const {
        return names_.contains(name) ? std::optional(file(name)) : std::nullopt;
    }

    void pass_over(const std::string& name, const Text& why) {
        files_.warnings.push_back(say::file_not_used(printable(path(name)), why));
    }

    void sort_in(const std::string& name) {
        if (name == "metadata.yaml") {
            files_.metadata = parse_metadata(printable(path(name)), file(name).read(max_metadata_bytes + 1));
        } else if (lowercase(name).starts_with("metadata") && languages::find_toolchain(name) == nullptr) {
            pass_over(name, say::metadata_name());
        } else if (has_part(name, ".out")) {
            return;
        } else if (is_reference(name)) {
            files_.references.push_back(file(name));
        } else if (name.starts_with("generator")) {
            if (is_source(name)) files_.generators.push_back(file(name));
        } else if (name.starts_with("singlegen")) {
            if (is_source(name)) files_.fixed_inputs.push_back({file(name), true, if_present(name + ".out")});
        } else if (name.starts_with("validator.") || name.starts_with("checker.")) {
            choose_one(name.starts_with('v') ? files_.validator : files_.checker, name);
        } else if (name.ends_with(".ini") || name.ends_with(".inc") || name.ends_with(".info")) {
            pass_over(name, say::not_an_input());
        } else if ((has_part(name, ".in") || name.starts_with("testcase")) &&
                   languages::find_toolchain(name) == nullptr) {
            files_.fixed_inputs.push_back({file(name), false, if_present(answer_name_for(name))});
        }
    }

    static std::string answer_name_for(std::string name) {
        if (has_part(name, ".in")) return name.replace(name.find(".in"), 3, ".out");
        return fs::path(name).replace_extension(".out").string();
    }

    bool is_source(const std::string& name) {
        const bool known = languages::find_toolchain(name) != nullptr;
        if (!known) pass_over(name, say::not_a_known_language());
        return known;
    }

    // One in an unknown language is kept if there is no other, since doing without it could blame a right solution.
    void choose_one(std::optional<check::NamedText>& chosen, const std::string& name) {
        std::optional<check::NamedText> other = file(name);
        if (!chosen || languages::find_toolchain(chosen->name) == nullptr) std::swap(chosen, other);
        if (other) pass_over(fs::path(other->name).filename().string(), say::only_one_is_used());
    }

    fs::path folder_;
    std::set<std::string> names_;
    check::ProblemFiles files_;
};

// The one problem folder, at any depth under the roots, whose path ends in `name`.
std::optional<fs::path> find_folder(const std::string& name, const std::vector<fs::path>& roots) {
    const std::string ending = '/' + fs::path(name).generic_string();
    std::vector<fs::path> found;
    for (const fs::path& root : roots) {
        walk_folder(root, [&](const fs::directory_entry& item, bool is_folder) {
            const auto is_same = [&](const fs::path& other) { return fs::equivalent(item, other); };
            if (is_folder && item.path().generic_string().ends_with(ending) && std::ranges::none_of(found, is_same))
                found.push_back(item);
            return true;
        });
    }
    // A folder of solutions may have the same name as their problem's.
    if (std::ranges::any_of(found, holds_reference)) std::erase_if(found, std::not_fn(holds_reference));
    if (found.size() <= 1) return found.empty() ? std::nullopt : std::optional(found.front());

    constexpr std::size_t max_listed = 5;
    std::ranges::sort(found);
    std::vector<Text> listed;
    for (const fs::path& folder : std::span(found).first(std::min(found.size(), max_listed)))
        listed.emplace_back(printable(folder.string()));
    throw Failure(say::several_folders(in_quotes(name), grouped(found.size()), join(listed, ", ")));
}

}  // namespace

check::ProblemFiles read_folder(const fs::path& folder) {
    return FolderReader(folder).read();
}

bool holds_reference(const fs::path& folder) {
    return std::ranges::any_of(file_names_in(folder), is_reference);
}

void walk_folder(const fs::path& folder, const std::function<bool(const fs::directory_entry&, bool)>& visit) {
    std::error_code error;
    for (fs::recursive_directory_iterator item(folder, error), end; item != end; item.increment(error)) {
        std::error_code broken_link;
        if (item->path().filename().string().starts_with('.') || !visit(*item, item->is_directory(broken_link)))
            item.disable_recursion_pending();
    }
    if (error) throw Failure(say::cannot_read(printable(folder.string()), system_reason(error)));
}

std::optional<fs::path> locate_folder(const std::string& name, const std::vector<fs::path>& roots) {
    std::error_code absent;
    // A folder of the user's solutions is often named after the problem, and must not hide it.
    const bool is_folder = fs::is_directory(name, absent);
    if (!is_folder || !holds_reference(name)) {
        if (std::optional<fs::path> found = find_folder(name, roots)) return found;
    }
    return is_folder ? std::optional<fs::path>(name) : std::nullopt;
}

std::vector<fs::path> library_folders_for(const fs::path& helper) {
    std::vector<fs::path> folders{fs::weakly_canonical(fs::absolute(helper).parent_path())};
    for (fs::path above = folders.front();; above = above.parent_path()) {
        std::error_code unreadable;
        if (fs::is_directory(above / "third_party/testlib", unreadable))
            folders.push_back(above / "third_party/testlib");
        if (!above.has_relative_path()) return folders;
    }
}

}  // namespace puri::native
