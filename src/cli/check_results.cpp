#include "cli/check_results.hpp"

#include <algorithm>

#include "io/output_file.hpp"
#include "native/platform.hpp"
#include "process/files.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/system.hpp"

namespace puri::cli {
namespace {

using check::CheckCall;
using check::CheckedFile;

std::string as_file(const std::string& input) {
    return input.empty() || input.ends_with('\n') ? input : input + '\n';
}

// Another search could end on another input, so one that is too long for a command is kept in the cache.
std::optional<check::InputFile> file_for_replay(const CheckedFile& file, const Arguments& arguments,
                                                process::Cache& cache) {
    const std::optional<check::Counterexample>& example = file.report.counterexample;
    if (!example || check::fits_a_command(example->input)) return std::nullopt;
    if (const auto saved = arguments.value("save")) return check::InputFile{*saved};
    const std::string given = arguments.value("input").value_or("-");
    if (std::error_code absent;
        !arguments.has("shrink") && given != "-" && std::filesystem::is_regular_file(given, absent))
        return check::InputFile{given};
    const process::ScratchFolder folder;
    os::write_scratch_file(folder.path() / "failing.txt", as_file(example->input));
    const auto kept = cache.store("a failing input\n" + example->input, folder.path());
    return kept ? std::optional(check::InputFile{(*kept / "failing.txt").string(), true}) : std::nullopt;
}

bool holds_earlier_report(const std::string& path) {
    constexpr std::size_t start_bytes = std::size_t{64} << 10U;
    std::error_code absent;
    return std::filesystem::is_regular_file(path, absent) &&
           check::is_report_page(native::file_at(path).read(start_bytes));
}

void write_first_failure(const CheckCall& call, std::span<const CheckedFile> files, const Arguments& arguments,
                         Console& console) {
    const std::vector<std::string> outputs = arguments.file_names({"save", "html"});
    if (outputs.empty()) return;
    for (const CheckedFile& file : files) {
        if (!file.report.counterexample) continue;
        if (const auto path = arguments.value("save"))
            io::write_file(*path, as_file(file.report.counterexample->input));
        if (const auto path = arguments.value("html")) io::write_file(*path, report_page(call, file, console.language));
        console.note_written(outputs);
        if (files.size() > 1) console.note(say::saved_for(printable(file.name)));
        return;
    }
    // A page that is left open in a browser would go on showing a failure that has been mended.
    const std::optional<std::string> page = arguments.value("html");
    const bool replaces_page = page && !files.empty() && holds_earlier_report(*page);
    if (replaces_page) io::write_file(*page, report_page(call, files.front(), console.language));
    console.note(replaces_page ? say::earlier_page_replaced(printable(*page)) : say::nothing_to_save());
}

}  // namespace

Status finish_check(const CheckCall& call, std::span<const CheckedFile> files, const Arguments& arguments,
                    process::Cache& cache, Console& console) {
    const std::vector<std::string>& names = arguments.operands();
    const std::string found_number = call.how_found.empty() ? "" : call.problem.number;
    Status status = files.size() < names.size() ? Status::error : Status::done;
    for (const CheckedFile& file : files) {
        if (file.report.outcome.verdict != check::Verdict::pass) status = std::max(status, Status::negative);
        if (file.report.outcome.verdict == check::Verdict::not_run) {
            console.note(file.report.outcome.message);
            status = Status::error;
        }
        if (arguments.has("json"))
            console.print_if_wanted(json_report(file, names.size() > 1, console.language, found_number));
    }
    if (files.empty() || (names.size() == 1 && status == Status::error)) return status;
    if (!arguments.has("json")) {
        if (names.size() > 1 && !call.how_found.empty()) console.note(call.how_found);
        console.print_if_wanted(names.size() > 1 ? report_table(call, files, console.screen())
                                                 : report_closing(call, files.front(),
                                                                  file_for_replay(files.front(), arguments, cache),
                                                                  console.screen()));
    }
    if (const std::optional<Text> trouble = cache.trouble()) console.note(say::cache_not_written(*trouble));
    write_first_failure(call, files, arguments, console);
    return status;
}

}  // namespace puri::cli
