#include "playground/calls.hpp"

#include <array>
#include <cerrno>
#include <new>
#include <stdexcept>
#include <utility>

namespace puri::playground {
namespace {

json carry_out(std::string_view call, const json& request, const Host& host) {
    if (call == "problems") return list_problems();
    if (call == "recognise") return recognise(request, host);
    if (call == "check") return check_solution(request, host);
    if (call == "diagnose") return diagnose(request, host);
    if (call == "trace") return trace(request, host);
    if (call == "explore") return explore(request);
    throw std::invalid_argument("unknown call");
}

std::string_view extension_of(std::string_view language) {
    static constexpr auto extensions =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"python", ".py"},
                                                                      {"javascript", ".js"},
                                                                      {"java", ".java"},
                                                                      {"cpp", ".cpp"},
                                                                      {"kotlin", ".kt"},
                                                                      {"c", ".c"},
                                                                      {"rust", ".rs"},
                                                                      {"go", ".go"}});
    for (const auto& [name, extension] : extensions) {
        if (name == language) return extension;
    }
    throw std::invalid_argument("unknown language");
}

}  // namespace

std::string answer(std::string_view call, const std::string& request, const Host& host) {
    try {
        return written(carry_out(call, json::parse(request), host));
    } catch (const Failure& failure) {
        return refusal(failure.text());
    } catch (const std::bad_alloc&) {
        return refusal(system_reason(ENOMEM));
    }
}

std::string refusal(const Text& reason) {
    return written({{"error", words_of(reason)}});
}

std::string progress_message(const Text& activity, double share) {
    return written({{"activity", words_of(activity)}, {"share", share}});
}

check::NamedText program_in(const json& fields, const std::string& role) {
    const json& program = fields.at(role);
    return check::named_text(role + std::string(extension_of(program.at("language").get_ref<const std::string&>())),
                             program.at("source"));
}

json words_of(const Text& text) {
    return {{"en", text.in(Language::english)}, {"ko", text.in(Language::korean)}};
}

std::string written(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace puri::playground
