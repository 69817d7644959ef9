#include "languages/build_folder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <iterator>
#include <sstream>
#include <utility>

#include "assets/assets.hpp"
#include "check/run/case_record.hpp"
#include "languages/installing.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/system.hpp"
#include "text/words.hpp"

namespace puri::languages {
namespace {

namespace fs = std::filesystem;

// Changes when the tool is upgraded, and needs no process to find out.
std::string identity_of(const std::string& tool) {
    const fs::path file = fs::canonical(tool);
    return fmt::format("{} {} {}", file.string(), fs::file_size(file),
                       fs::last_write_time(file).time_since_epoch().count());
}

void fill(const fs::path& folder, process::Cache* cache, std::string_view recipe, const std::function<void()>& build) {
    if (cache != nullptr && cache->restore(recipe, folder)) return;
    build();
    if (cache != nullptr) cache->store(recipe, folder);
}

}  // namespace

std::vector<std::string> words_of(const std::string& options) {
    std::istringstream words(options);
    return {std::istream_iterator<std::string>(words), {}};
}

std::string first_line_of(std::string_view text) {
    return std::string(text.substr(0, text.find_first_of("\r\n")));
}

BuildFolder::BuildFolder(BuildOrder order, BuildSettings settings, process::Environment environment)
    : order_(std::move(order)), settings_(std::move(settings)), environment_(std::move(environment)) {
    fs::create_directory(path(products));
}

std::string BuildFolder::add_file(std::string_view name, std::string_view text) {
    os::write_scratch_file(path(name), text);
    ingredients_ += fmt::format("{} {}\n{}", name, text.size(), text);
    return path(name);
}

std::string BuildFolder::add_source(std::string_view name, std::string_view source) {
    source_name_ = name;
    return add_file(name, source);
}

std::string BuildFolder::add_driver(std::string_view name) {
    return add_file(name, asset("driver/" + std::string(name)));
}

std::string BuildFolder::tool(std::string_view name, std::string_view package) {
    const std::optional<fs::path> found = process::find_program(name);
    if (!found) throw Failure(how_to_install(name, package));
    return found->string();
}

std::string BuildFolder::runtime(const std::string& tool, std::vector<std::string> question,
                                 std::string (*read_path)(std::string_view said)) const {
    if (!order_.is_edited) return tool;
    question.insert(question.begin(), tool);
    const Outcome said = run_tool(std::move(question));
    const std::optional<fs::path> found = process::find_program(read_path(said.answer + said.details));
    if (!found) throw Failure(say::runtime_did_not_start(printable(tool), in_users_terms(said.details)));
    return found->string();
}

Outcome BuildFolder::run_tool(std::vector<std::string> command) const {
    constexpr std::uint64_t max_words_bytes = 16 << 20;
    process::Child tool(launch_in(folder_.path(), std::move(command), 4096));
    const process::Event end = tool.wait({Seconds(120), max_words_bytes, max_words_bytes});
    const bool exited = end.kind == process::Event::Kind::exited;
    process::Printed printed = tool.take_output();
    if (exited && end.code == 0) return {.details = std::move(printed.errors), .answer = std::move(printed.output)};
    return {Verdict::compile_error, exited ? say::does_not_compile() : say::compiler_stopped(),
            printed.errors + printed.output};
}

std::string BuildFolder::version_of(const std::string& tool, std::string_view argument) const {
    const Outcome said = run_tool({tool, std::string(argument)});
    std::string words = said.verdict == Verdict::pass ? said.answer + said.details : "";
    words.erase(0, words.find_first_of("0123456789"));
    return words.substr(0, words.find_first_not_of("0123456789."));
}

void BuildFolder::build_or_restore(const std::string& compiler, const std::vector<std::string>& options,
                                   const std::function<void()>& build) const {
    const std::string recipe = fmt::format("{}\n{}\n{}", identity_of(compiler), fmt::join(options, " "), ingredients_);
    fill(path(products), is_helper(order_.role) ? settings_.cache : nullptr, recipe, build);
}

void BuildFolder::build_or_restore_driver(const std::string& compiler, std::string_view recipe, std::string_view part,
                                          const std::function<void()>& build) const {
    const fs::path folder = fs::path(path(products)) / part;
    fs::create_directory(folder);
    fill(folder, settings_.cache, fmt::format("{}\n{}", identity_of(compiler), recipe), build);
}

std::string BuildFolder::in_users_terms(std::string_view text) const {
    constexpr std::string_view own_file("\0", 1);  // stands in for it, since its name may hold the one that we gave it
    return check::tidied_words(text, [&](std::string& line) {
        replace_all(line, own_file, " ");
        replace_all(line, path(source_name_), own_file);
        replace_all(line, path(""), "");
        replace_all(line, "./" + source_name_, source_name_);
        replace_all(line, '(' + source_name_ + ':', std::string("(\0\0:", 4));
        replace_all(line, source_name_ + ':', std::string(own_file) + ':');
        replace_all(line, std::string(2, '\0'), fs::path(order_.file).filename().string());
        replace_all(line, own_file, order_.file);
    });
}

void BuildFolder::compile(std::vector<std::string> command, std::string_view no_main) const {
    const std::string compiler = command.front();
    if (Outcome outcome = run_tool(std::move(command)); outcome.verdict != Verdict::pass)
        refuse(compiler, std::move(outcome), no_main);
}

void BuildFolder::refuse_full_disk(std::string_view words) const {
    // Tools speak English to puri, and each C library has these words.
    constexpr auto signs = std::to_array<std::pair<std::string_view, int>>(
        {{"No space left on device", ENOSPC}, {"quota exceeded", ENOSPC}, {"File too large", EFBIG}});
    for (const auto& [sign, error] : signs) {
        if (words.find(sign) != std::string_view::npos)
            throw Failure(say::cannot_write(printable(folder_.path().parent_path().string()), system_reason(error)));
    }
}

void BuildFolder::refuse(const std::string& compiler, Outcome failure, std::string_view no_main) const {
    const auto says = [&](std::string_view words) { return failure.details.find(words) != std::string::npos; };
    if (!no_main.empty() && says(no_main)) throw Unbuildable{{Verdict::no_solution, say::no_main()}};
    refuse_full_disk(failure.details);
    const bool is_about_source = says(source_name_ + ':') || says("undefined reference") ||
                                 says("multiple definition") || says("puri_driver_call");
    if (!is_about_source && failure.message == say::does_not_compile())
        throw Failure(say::runtime_did_not_start(printable(compiler), in_users_terms(failure.details)));
    throw Unbuildable{std::move(failure)};
}

os::Launch BuildFolder::launch_in(const fs::path& folder, std::vector<std::string> command,
                                  std::uint64_t memory_mb) const {
    std::vector<std::string> variables = process::variables_for(command.front(), folder, environment_);
    return {.arguments = std::move(command),
            .folder = folder,
            .variables = std::move(variables),
            .memory_bytes = memory_mb << 20U};
}

int BuildFolder::line_named_in(std::string_view words) const {
    int line = 0;
    if (const std::size_t at = words.find(source_name_ + ':'); at != std::string_view::npos)
        std::from_chars(words.data() + at + source_name_.size() + 1, words.data() + words.size(), line);
    return line;
}

}  // namespace puri::languages
