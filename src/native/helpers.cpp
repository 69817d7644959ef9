#include "native/helpers.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <memory>
#include <semaphore>

#include "check/problem/assemble.hpp"
#include "check/problem/faults.hpp"
#include "io/source.hpp"
#include "native/languages/runner.hpp"
#include "native/limits.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"

namespace puri::check {
namespace {

using SharedProgram = std::shared_ptr<const Program>;

class HelperBuilder {
public:
    HelperBuilder(const Metadata& metadata, process::Cache& cache, std::size_t threads)
        : metadata_(&metadata), cache_(&cache), free_threads_(static_cast<std::ptrdiff_t>(threads)) {}

    SharedProgram build(const std::string& file, Role role) {
        constexpr std::uint64_t least_memory_mb = 2048;
        free_threads_.acquire();
        const auto release = [](auto* semaphore) { semaphore->release(); };
        const std::unique_ptr<std::counting_semaphore<>, decltype(release)> held(&free_threads_, release);
        try {
            return std::make_shared<const Program>(
                BuildOrder{.file = file,
                           .source = read_source(file),
                           .calling = role == Role::reference ? calling_of(*metadata_) : Calling(),
                           .memory_limit_mb = std::max(least_memory_mb, 2 * metadata_->memory_limit_mb.value_or(0)),
                           .role = role,
                           .library_folders = library_folders_for(file),
                           .cache = cache_});
        } catch (const Unbuildable& failure) {
            throw ProblemFault(say::helper_failed(printable(file), account_of(failure.outcome)));
        }
    }

    std::future<SharedProgram> start(const std::string& file, Role role) {
        return std::async(std::launch::async, [this, file, role] { return build(file, role); });
    }

    // The first that can be built here.
    SharedProgram build_reference(const std::vector<std::string>& files, std::vector<Text>& warnings) {
        std::vector<Text> failures;
        for (const std::string& file : files) {
            try {
                SharedProgram program = build(file, Role::reference);
                for (std::size_t i = 0; i < failures.size(); ++i)
                    warnings.push_back(say::reference_passed_over(printable(files[i]), printable(file)));
                return program;
            } catch (const Failure& failure) {
                failures.push_back(failure.text());
            }
        }
        throw ProblemFault(say::no_reference_builds() + "\n" + join(failures, "\n"));
    }

private:
    const Metadata* metadata_;
    process::Cache* cache_;
    std::counting_semaphore<> free_threads_;
};

StoredFile stored_file(const std::string& path) {
    std::error_code found_when_read;
    return {printable(path), std::filesystem::file_size(path, found_when_read), [path] {
                io::Source source = process::open_interruptibly(path);
                return read_whole_input(source);
            }};
}

Helper helper_from(const SharedProgram& program) {
    return {printable(program->order().file), std::make_shared<Runner>(program)};
}

ProblemParts parts_of(const ProblemFiles& files, const SharedProgram& reference,
                      const std::map<std::string, SharedProgram>& others) {
    const Metadata& metadata = files.metadata;
    ProblemParts parts{.form = calling_of(metadata).form,
                       .reference = helper_from(reference),
                       .tolerance = metadata.tolerance,
                       .takes_no_input = metadata.takes_no_input};
    if (metadata.time_limit)
        parts.reference_limit =
            LimitTerms{{*metadata.time_limit, 0}, LimitBasis::with_allowance}.for_file(reference->order().file).time;
    for (const std::string& file : files.generators)
        parts.generators.push_back({helper_from(others.at(file)), others.at(file)->executable().can_be_steered});
    for (const FixedFile& file : files.fixed_inputs) {
        FixedInput& fixed = parts.fixed_inputs.emplace_back();
        if (file.is_program) fixed.program = helper_from(others.at(file.path));
        if (!file.is_program) fixed.file = stored_file(file.path);
        if (file.answer) fixed.answer = stored_file(*file.answer);
    }
    if (files.validator) parts.validator = helper_from(others.at(*files.validator));
    if (files.checker) parts.checker = helper_from(others.at(*files.checker));
    return parts;
}

}  // namespace

std::string read_whole_input(io::Source& source) {
    if (source.file_size().value_or(0) > max_input_bytes || source.peek(max_input_bytes + 1).size() > max_input_bytes)
        throw Failure(say::input_too_large(source.name(), max_input_bytes >> 20U));
    return std::string(source.window());
}

Calling calling_of(const Metadata& metadata) {
    return metadata.function ? Calling{Form::function, *metadata.function} : Calling();
}

ReadyProblem build_helpers(const ProblemFiles& files, process::Cache& cache, std::size_t threads) {
    HelperBuilder builder(files.metadata, cache, threads);
    std::map<std::string, std::future<SharedProgram>> under_way;
    for (const std::string& file : files.generators) under_way.emplace(file, builder.start(file, Role::generator));
    for (const FixedFile& file : files.fixed_inputs) {
        if (file.is_program) under_way.emplace(file.path, builder.start(file.path, Role::other_helper));
    }
    for (const std::optional<std::string>& file : {files.validator, files.checker}) {
        if (file) under_way.emplace(*file, builder.start(*file, Role::other_helper));
    }

    ReadyProblem ready{.warnings = files.warnings};
    std::ranges::copy(files.metadata.warnings, std::back_inserter(ready.warnings));
    const SharedProgram reference = builder.build_reference(files.references, ready.warnings);
    std::map<std::string, SharedProgram> others;
    for (auto& [file, program] : under_way) others.emplace(file, program.get());

    if (files.metadata.has_several_answers && !files.checker && !files.metadata.tolerance)
        ready.warnings.push_back(say::checker_is_missing());
    ready.reference = reference->order().file;
    ready.for_one_search = [files, reference, others] { return assemble_problem(parts_of(files, reference, others)); };
    return ready;
}

}  // namespace puri::check
