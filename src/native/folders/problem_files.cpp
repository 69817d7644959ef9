#include "native/folders/problem_files.hpp"

#include <algorithm>
#include <set>

#include "io/source.hpp"
#include "native/languages/toolchain.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/phrases/system.hpp"

namespace puri::check {
namespace {

namespace fs = std::filesystem;

// Without hidden files and editors' backups.
std::set<std::string> file_names_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; item != end; item.increment(error)) {
        const std::string name = item->path().filename();
        std::error_code broken_link;
        if (!name.starts_with('.') && !name.ends_with('~') && !item->is_directory(broken_link)) names.insert(name);
    }
    if (error) throw Failure(say::cannot_read(printable(folder.string()), system_reason(error.value())));
    return names;
}

bool is_reference(const std::string& name) {
    return name.starts_with("correct");
}

class FolderReader {
public:
    explicit FolderReader(fs::path folder) : folder_(std::move(folder)), names_(file_names_in(folder_)) {}

    ProblemFiles read() && {
        for (const std::string& name : names_) sort_in(name);
        for (const std::string& name : names_) {
            const auto is_answer = [&](const FixedFile& fixed) { return fixed.answer == path(name); };
            if (has_part(name, ".out") && name != "a.out" && std::ranges::none_of(files_.fixed_inputs, is_answer))
                pass_over(name, say::answer_without_input());
        }
        if (files_.references.empty()) throw Failure(say::no_reference(printable(folder_.string())));
        return std::move(files_);
    }

private:
    [[nodiscard]] std::string path(const std::string& name) const {
        return folder_ == "." ? name : (folder_ / name).string();
    }

    static bool has_part(const std::string& name, std::string_view part) {
        return name.find(part) != std::string::npos;
    }

    [[nodiscard]] std::optional<std::string> if_present(const std::string& name) const {
        return names_.contains(name) ? std::optional(path(name)) : std::nullopt;
    }

    void pass_over(const std::string& name, const Text& why) {
        files_.warnings.push_back(say::file_not_used(printable(path(name)), why));
    }

    void sort_in(const std::string& name) {
        if (name == "metadata.yaml") {
            files_.metadata =
                parse_metadata(printable(path(name)), io::Source::open_file(path(name)).peek(max_metadata_bytes + 1));
        } else if (name == "metadata.yml") {
            pass_over(name, say::metadata_name());
        } else if (has_part(name, ".out")) {
            return;
        } else if (is_reference(name)) {
            files_.references.push_back(path(name));
        } else if (name.starts_with("generator")) {
            if (is_source(name)) files_.generators.push_back(path(name));
        } else if (name.starts_with("singlegen")) {
            if (is_source(name)) files_.fixed_inputs.push_back({path(name), true, if_present(name + ".out")});
        } else if (name.starts_with("validator.") || name.starts_with("checker.")) {
            choose_one(name.starts_with('v') ? files_.validator : files_.checker, name);
        } else if ((has_part(name, ".in") || name.starts_with("testcase")) && find_toolchain(name) == nullptr) {
            files_.fixed_inputs.push_back({path(name), false, if_present(answer_name_for(name))});
        }
    }

    static std::string answer_name_for(std::string name) {
        if (has_part(name, ".in")) return name.replace(name.find(".in"), 3, ".out");
        return fs::path(name).replace_extension(".out");
    }

    bool is_source(const std::string& name) {
        const bool known = find_toolchain(name) != nullptr;
        if (!known) pass_over(name, say::not_a_known_language());
        return known;
    }

    // One in an unknown language is kept if there is no other, since doing without it could blame a right solution.
    void choose_one(std::optional<std::string>& chosen, const std::string& name) {
        std::string other = path(name);
        if (!chosen || find_toolchain(*chosen) == nullptr) other = std::exchange(chosen, other).value_or("");
        if (!other.empty()) pass_over(fs::path(other).filename(), say::only_one_is_used());
    }

    fs::path folder_;
    std::set<std::string> names_;
    ProblemFiles files_;
};

}  // namespace

std::vector<std::string> ProblemFiles::all() const {
    std::vector<std::string> paths = references;
    paths.insert(paths.end(), generators.begin(), generators.end());
    for (const FixedFile& fixed : fixed_inputs) {
        paths.push_back(fixed.path);
        if (fixed.answer) paths.push_back(*fixed.answer);
    }
    for (const std::optional<std::string>& helper : {validator, checker}) {
        if (helper) paths.push_back(*helper);
    }
    return paths;
}

ProblemFiles read_folder(const fs::path& folder) {
    return FolderReader(folder).read();
}

bool holds_reference(const fs::path& folder) {
    return std::ranges::any_of(file_names_in(folder), is_reference);
}

void walk_folder(const fs::path& folder, const std::function<bool(const fs::directory_entry&, bool)>& visit) {
    std::error_code error;
    for (fs::recursive_directory_iterator item(folder, error), end; item != end; item.increment(error)) {
        std::error_code broken_link;
        if (item->path().filename().native().starts_with('.') || !visit(*item, item->is_directory(broken_link)))
            item.disable_recursion_pending();
    }
    if (error) throw Failure(say::cannot_read(printable(folder.string()), system_reason(error.value())));
}

std::optional<fs::path> find_folder(const std::string& name, const std::vector<fs::path>& roots) {
    std::vector<fs::path> found;
    for (const fs::path& root : roots) {
        walk_folder(root, [&](const fs::directory_entry& item, bool is_folder) {
            const auto is_same = [&](const fs::path& other) { return fs::equivalent(item, other); };
            if (is_folder && item.path().native().ends_with('/' + name) && std::ranges::none_of(found, is_same))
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

std::vector<fs::path> library_folders_for(const fs::path& helper) {
    std::vector<fs::path> folders{fs::weakly_canonical(fs::absolute(helper).parent_path())};
    for (fs::path above = folders.front();; above = above.parent_path()) {
        std::error_code unreadable;
        if (fs::is_directory(above / "third_party/testlib", unreadable))
            folders.push_back(above / "third_party/testlib");
        if (!above.has_relative_path()) return folders;
    }
}

}  // namespace puri::check
