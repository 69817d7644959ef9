#include "native/report/small_print.hpp"

#include <fmt/format.h>

#include "text/display.hpp"
#include "text/phrases/check.hpp"

namespace puri::report {

using check::LimitBasis;

Text small_print(const CheckCall& call, bool is_pass, const std::optional<std::string>& file) {
    const bool is_builtin = call.problem.builtin != nullptr;
    Text caveat = is_pass ? say::pass_is_no_proof() : say::follows_statement();
    if (!is_builtin) caveat = is_pass ? say::agreement_is_no_proof() : say::follows_reference();

    const check::LimitTerms& terms = call.order.limits;
    const check::Limits limits = file ? terms.for_file(*file) : terms.base;
    const auto assumed = is_builtin ? say::limits_assumed : say::limits_unstated;
    Text note = (terms.has_any(LimitBasis::assumed) ? assumed : say::limits_used)(
        fmt::format("{:g}", limits.time.count()), grouped(limits.memory_mb));
    if (limits.time != terms.base.time || limits.memory_mb != terms.base.memory_mb)
        note += " " + say::limits_with_allowance();
    if (!file && terms.has_any(LimitBasis::with_allowance)) note += " " + say::limits_before_allowance();
    return caveat + " " + note;
}

}  // namespace puri::report
