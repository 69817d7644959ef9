// C and C++.
#include <regex>
#include <set>
#include <sstream>

#include "io/source.hpp"
#include "languages/c/clang.hpp"
#include "languages/c/gcc_words.hpp"
#include "languages/c/newer_features.hpp"
#include "languages/c/study.hpp"
#include "languages/toolchain.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/phrases/check_hints.hpp"

namespace puri::languages {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::uint64_t native_runtime_mb = 8;
constexpr std::string_view program_name = "built/program";

struct Compiler {
    std::string path;
    Words standards;  ///< A file that any of them accepts is accepted.
    bool is_clang = false;
    bool stands_in_for_clang = false;  ///< It is GCC, and the file must compile with Clang too.

    [[nodiscard]] std::string error_limit() const { return is_clang ? "-ferror-limit=3" : "-fmax-errors=3"; }
};

Words joined(std::initializer_list<Words> parts) {
    Words all;
    for (const Words& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

// Copies the headers that a helper includes from its library folders, so that the cache knows of them.
void add_local_headers(BuildFolder& folder, const std::string& source) {
    static const std::regex include(R"(\s*#\s*include\s*["<]([\w.-]+)[">].*\s*)");
    std::set<std::string> added;
    for (Words texts{source}; !texts.empty();) {
        std::istringstream lines(texts.back());
        texts.pop_back();
        std::smatch name;
        for (std::string line; std::getline(lines, line);) {
            constexpr std::size_t max_line_bytes = 200;  // std::regex recurses on each
            if (line.size() > max_line_bytes || line.find("include") == std::string::npos) continue;
            if (!std::regex_match(line, name, include)) continue;
            for (const fs::path& library : folder.settings().library_folders) {
                const fs::path header = library / name.str(1);
                if (!header.has_extension() || !fs::is_regular_file(header) || !added.insert(name.str(1)).second)
                    continue;
                texts.emplace_back(io::Source::open_file(header.string()).peek(std::size_t{16} << 20U));
                folder.add_file(name.str(1), texts.back());
            }
        }
    }
}

// Warnings that were asked for only to learn what Clang would say must not hide the error.
std::string from_first_error(const std::string& words) {
    const std::size_t error = words.find(" error: ");
    const bool follows_warning = error != std::string::npos && words.find(" warning: ") < error;
    return follows_warning ? words.substr(words.rfind('\n', error) + 1) : words;
}

// A name such as `size` or `ranges` is free in one standard but taken in the next, so each is tried. If none accepts
// the file, the errors are those of the first that the compiler knows.
Outcome compile_with_any(const BuildFolder& folder, const std::string& compiler, const Words& options,
                         const Words& standards) {
    // As one unit, since starting the compiler takes longer than these do.
    Words driver{compiler, "-x", "c", "-w", "-D_GNU_SOURCE=", "-c", "puri_driver.c"};
    if (folder.form() == Form::function)
        driver.insert(driver.end(), {"-include", "puri_driver_json.c", "-include", "puri_driver_shared.c"});
    folder.compile(std::move(driver));
    // Baekjoon links statically, and such a program forks twice as fast. Not every machine has the libraries for it.
    if (folder.form() == Form::program && folder.order().role != Role::inspected) {
        Outcome outcome = folder.run_tool(joined({{compiler, "-std=" + standards.front(), "-static"}, options}));
        if (outcome.verdict == Verdict::pass) return outcome;
    }
    Outcome first;
    for (const std::string& standard : standards) {
        Outcome outcome = folder.run_tool(joined({{compiler, "-std=" + standard}, options}));
        if (outcome.verdict == Verdict::pass) return outcome;
        if (first.verdict == Verdict::pass || first.details.find("unrecognized command") != std::string::npos)
            first = std::move(outcome);
        if (first.details.find(": No such file or directory") != std::string::npos) break;
        if (folder.order().role == Role::studied) break;  // an edit is the likelier cause
    }
    return first;
}

// The innermost frame that is in the user's own file, inlined calls included.
int find_line(const BuildFolder& folder, std::string_view addresses) {
    const std::optional<fs::path> tool = process::find_program("addr2line");
    if (!tool || addresses.empty() || addresses.find_first_not_of("0123456789abcdef ") != std::string_view::npos)
        return 0;
    const Words command{tool->string(), "--inlines", "--basenames", "--exe", std::string(program_name)};
    return folder.line_named_in(folder.run_tool(joined({command, words_of(std::string(addresses))})).answer);
}

Words options_for(Role role, const Compiler& compiler) {
    if (role == Role::inspected) {
        return words_of(
            "-O0 -g1 -fsanitize=address,undefined -fno-sanitize=vptr,alignment,nonnull-attribute "
            "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS " +
            std::string(telling_warnings));
    }
    if (role == Role::studied) return words_of("-O0 -w");
    // testlib takes half as long to compile at -O1, and only the reference's speed is held against a limit.
    if (role == Role::generator || role == Role::other_helper) return words_of("-O1 -w");
    if (role == Role::reference) return words_of("-O2 -w");
    return words_of("-O2 -g1 " + std::string(compiler.stands_in_for_clang ? warnings_for_clang : "-w"));
}

Executable compile(BuildFolder& folder, const Compiler& compiler, const std::string& source_name, const Words& files) {
    const Role role = folder.order().role;
    folder.add_driver("puri_driver.h");
    folder.add_driver("puri_driver.c");
    const Words options = joined({options_for(role, compiler),
                                  {compiler.error_limit()},
                                  words_of("-DONLINE_JUDGE -DBOJ -pthread -no-pie -idirafter ."),
                                  // The driver comes first, so that every variable after its own is the solution's.
                                  {"puri_driver.o"},
                                  files,
                                  words_of("-Wl,--wrap=main,-z,now -lm -o"),
                                  {std::string(program_name)}});
    Executable executable{.command = {folder.path(program_name)},
                          .driver = Driver::forking,
                          .can_share = true,
                          .runtime_mb = native_runtime_mb,
                          .find_line = [&folder](std::string_view addresses) { return find_line(folder, addresses); },
                          .crash_openings = {"terminate called", "program: ", "*** ", "free(", "malloc", "munmap_chunk",
                                             "double free", "corrupted ", "=====", "Fatal glibc"},
                          .read_cause = read_cause};
    folder.build_or_restore(compiler.path, options, [&] {
        Outcome outcome = compile_with_any(folder, compiler.path, options, compiler.standards);
        if (outcome.verdict != Verdict::pass) folder.refuse_full_disk(outcome.details);
        if (role == Role::inspected) {
            executable.is_inspected = outcome.verdict == Verdict::pass;
            executable.compiler_warnings = read_warnings(outcome.details, source_name);
        } else if (is_helper(role) && outcome.details.find("testlib.h: No such file") != std::string::npos) {
            throw Failure(say::testlib_missing(printable(folder.order().file)));
        } else if (outcome.verdict != Verdict::pass) {
            outcome.details = from_first_error(outcome.details);
            folder.refuse(compiler.path, std::move(outcome), "undefined reference to `main'");
        } else if (compiler.stands_in_for_clang) {
            if (std::optional<Outcome> refusal = refusal_by_clang(outcome.details, source_name, folder.order().source))
                throw Unbuildable{std::move(*refusal)};
        }
    });
    return executable;
}

Executable compile_function(BuildFolder& folder, const Compiler& compiler, const std::string& name) {
    for (const std::string_view driver :
         {"puri_driver_json.c", "puri_driver_shared.c", "puri_driver_values.hpp", "puri_driver_call.cpp"})
        folder.add_driver(driver);
    const std::string& function = folder.order().calling.function;
    try {
        return compile(folder, compiler, name,
                       {"-DPURI_FUNCTION=" + function, "-DPURI_FUNCTION_NAME=\"" + function + '"',
                        "puri_driver_call.cpp", "-Wl,--defsym=main=puri_driver_no_main,--wrap=__cxa_atexit"});
    } catch (const Unbuildable& failure) {
        const std::string& words = failure.outcome.details;
        const std::size_t error = words.find(" error: ");
        // The function's name is a macro, which GCC places on the command line.
        const std::size_t line = words.rfind('\n', error) + 1;
        if (error == std::string::npos ||
            std::min(words.find("puri_driver", line), words.find("<command-line>", line)) >= error)
            throw;
    }
    // The first error was in our call of the function. Either there is none to call, or a brace was left open.
    Outcome alone = folder.run_tool({compiler.path, "-std=" + compiler.standards.front(), "-w", compiler.error_limit(),
                                     "-fsyntax-only", "-include", "vector", name});
    if (alone.verdict == Verdict::pass) throw Unbuildable{{Verdict::no_solution, say::no_function(function)}};
    folder.refuse(compiler.path, std::move(alone), {});
}

Executable compile_cpp(BuildFolder& folder, const Compiler& compiler, const std::string& name) {
    try {
        return folder.form() == Form::program ? compile(folder, compiler, name, {name})
                                              : compile_function(folder, compiler, name);
    } catch (const Unbuildable& failure) {
        refuse_missing_cpp_feature(folder, compiler.path, failure.outcome.details);
        throw;
    }
}

Executable build_cpp(BuildFolder& folder, const std::string& source) {
    const std::string name = "solution.cpp";
    folder.add_source(name, source);
    add_local_headers(folder, source);
    // The sanitizers' words are read as GCC writes them.
    if (folder.order().site != check::Site::programmers || folder.order().role == Role::inspected)
        return compile_cpp(folder, {BuildFolder::tool("g++", "g++"), {"gnu++17", "gnu++20", "gnu++23", "gnu++14"}},
                           name);

    // Programmers probably compiles as C++20. Since that is not certain, what only C++17 takes is not blamed.
    const Words standards{"gnu++2a", "gnu++17"};
    if (const std::optional<fs::path> clang = find_clang()) {
        try {
            return compile_cpp(folder, {.path = clang->string(), .standards = standards, .is_clang = true}, name);
        } catch (const Failure&) {
            // This Clang is too old for the file, or has no library. Either says nothing of g++.
            if (!process::find_program("g++")) throw;
        }
    }
    return compile_cpp(
        folder, {.path = BuildFolder::tool("g++", "g++"), .standards = standards, .stands_in_for_clang = true}, name);
}

Executable build_c(BuildFolder& folder, const std::string& source) {
    const Compiler compiler{BuildFolder::tool("gcc", "gcc"), {"gnu11"}};
    const std::string name = "solution.c";
    folder.add_source(name, source);
    add_local_headers(folder, source);
    // GCC 14 refuses what the judge's only warned of, such as a call with no declaration.
    return compile(folder, compiler, name, {"-fpermissive", name});
}

Toolchain gcc_toolchain() {
    // The driver finds a report's line itself, which is many times quicker than the sanitizers' own symbolising.
    return {.can_inspect = true,
            .environment = {{"ASAN_OPTIONS=abort_on_error=1:symbolize=0:detect_leaks=0:handle_segv=0:handle_sigfpe=0:"
                             "allocator_may_return_null=1:malloc_context_size=0:verify_asan_link_order=0",
                             "UBSAN_OPTIONS=abort_on_error=1:symbolize=0",
                             // Or each forked copy would look up the library's symbols again.
                             "LD_BIND_NOW=1"},
                            {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}},
            .mistakes = {.input_calls = {"scanf", "cin", "getchar", "gets("},
                         .symptoms = {{"scanf_s", say::hint_scanf_s}},
                         .studies = {.usual_edits = true, .edits = true}},
            .outward_words = c_outward_words,
            .start_study = start_gcc_study};
}

}  // namespace

Toolchain cpp_toolchain() {
    Toolchain toolchain = gcc_toolchain();
    toolchain.name = "C++";
    toolchain.extensions = {".cpp", ".cc", ".cxx", ".c++"};
    toolchain.oldest = {"g++", "-dumpversion", "7"};
    toolchain.build = build_cpp;
    toolchain.has_functions = true;
    return toolchain;
}

Toolchain c_toolchain() {
    Toolchain toolchain = gcc_toolchain();
    toolchain.name = "C";
    toolchain.extensions = {".c"};
    toolchain.oldest = {"gcc", "-dumpversion", "7"};
    toolchain.build = build_c;
    return toolchain;
}

}  // namespace puri::languages
