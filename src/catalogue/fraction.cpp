#include <numeric>
#include <puri/fraction.hpp>

#include "catalogue/catalogue.hpp"
#include "catalogue/rows.hpp"
#include "io/queries.hpp"
#include "text/display.hpp"
#include "text/phrases/check_hints.hpp"
#include "text/phrases/check_problems.hpp"

namespace puri::catalogue {
namespace fraction {
namespace {

constexpr int max_position = 10'000'000;
constexpr int last_whole_diagonal = 4471;

int position_in(const Rows& input) {
    return input.front().front();
}

int end_of(int diagonal) {
    return diagonal * (diagonal + 1) / 2;
}

Fraction fraction_for(const Rows& input) {
    return fraction_at(static_cast<std::uint64_t>(position_in(input)));
}

int diagonal_of(const Rows& input) {
    return static_cast<int>(fraction_for(input).numerator + fraction_for(input).denominator - 1);
}

std::string written(Fraction fraction, bool upside_down = false) {
    if (upside_down) std::swap(fraction.numerator, fraction.denominator);
    return std::to_string(fraction.numerator) + '/' + std::to_string(fraction.denominator);
}

Rows read(io::Source& source) {
    const std::string digits = io::read_position(source);
    return {{digits.size() > 9 ? max_position + 1 : std::stoi(digits)}};
}

std::optional<Text> broken_rule(const Rows& input) {
    if (position_in(input) < 1 || position_in(input) > max_position) return say::rule_position();
    return std::nullopt;
}

std::string solve(const Rows& input) {
    return written(fraction_for(input));
}

Text describe_size(const Rows& input) {
    return "X = " + grouped(static_cast<std::uint64_t>(position_in(input)));
}

// Each case may cost a new process, so there are few.
void list_cases(CaseList& cases) {
    for (int position = 1; position <= end_of(8); ++position)
        cases.add(Phase::exhaustive, say::first_positions(), {{position}});
    // Where the parts gain a digit, and where they or their products outgrow 8 bits, 16 bits and a float.
    for (const int diagonal :
         {9, 10, 15, 22, 44, 99, 100, 127, 181, 255, 256, 361, 999, 1000, 1413, 2047, 2895, 4096}) {
        cases.add(Phase::small, say::diagonal_ends(), {{end_of(diagonal)}});
        cases.add(Phase::small, say::diagonal_ends(), {{end_of(diagonal) + 1}});
    }
    for (const int greatest : {100, 1000, 10'000, 100'000, 1'000'000, max_position}) {
        for (int i = 0; i < 3; ++i) {
            cases.generate(Phase::small, say::random_position(),
                           [=](Random& random) { return Rows{{random.between(1, greatest)}}; });
        }
    }
    for (int i = 0; i < 12; ++i) {
        cases.generate(Phase::small, say::diagonal_ends(), [=](Random& random) {
            return Rows{{end_of(random.between(1000, last_whole_diagonal)) + (i % 2)}};
        });
    }
    for (const int position :
         {end_of(last_whole_diagonal - 1), end_of(last_whole_diagonal - 1) + 1, end_of(last_whole_diagonal),
          end_of(last_whole_diagonal) + 1, max_position - 1, max_position}) {
        cases.add(Phase::largest, say::last_positions(), {{position}});
    }
}

// A fault often depends on the place within a diagonal, so earlier diagonals are tried at the same place.
void simplify(const Rows& input, const RowsOffer& offer) {
    const int position = position_in(input);
    const int diagonal = diagonal_of(input);
    const auto offer_if_smaller = [&](int candidate) { return candidate < position && offer({{candidate}}); };
    for (int step = diagonal / 2; step > 0; step /= 2) {
        for (const int earlier : {diagonal - step, diagonal - step - 1}) {
            const int same_from_start = end_of(earlier - 1) + position - end_of(diagonal - 1);
            if (offer_if_smaller(std::min(same_from_start, end_of(earlier))) || offer_if_smaller(end_of(earlier)))
                return;
        }
    }
    for (int step = (position - end_of(diagonal - 1) + 1) / 2; step > 0; step /= 2) {
        if (offer_if_smaller(position - step)) return;
    }
}

template <int parity>
bool never_turns(const Rows& input, std::string_view answer) {
    return answer == written(fraction_for(input), diagonal_of(input) % 2 == parity);
}

bool swaps_parity(const Rows& input, std::string_view answer) {
    return answer == written(fraction_for(input), true);
}

bool prints_more_first(const Rows& input, std::string_view answer) {
    const std::string expected = solve(input);
    if (answer.size() <= expected.size() || !answer.ends_with(expected)) return false;
    const char before = answer[answer.size() - expected.size() - 1];
    return before < '0' || before > '9';
}

bool spaces_the_slash(const Rows& input, std::string_view answer) {
    std::string packed(answer);
    std::erase(packed, ' ');
    return packed == solve(input);
}

bool prints_decimals(const Rows& input, std::string_view answer) {
    std::string whole(answer);
    for (std::size_t at = 0; (at = whole.find(".0")) != std::string::npos;) whole.erase(at, 2);
    return whole == solve(input);
}

bool reduces(const Rows& input, std::string_view answer) {
    const auto [numerator, denominator] = fraction_for(input);
    const std::uint64_t common = std::gcd(numerator, denominator);
    const std::string reduced = written({numerator / common, denominator / common});
    return answer == reduced || std::string(answer) + "/1" == reduced;
}

template <int shift>
bool counts_from_elsewhere(const Rows& input, std::string_view answer) {
    const int position = position_in(input) + shift;
    return position < 1 || answer == solve({{position}});
}

bool misses_diagonal_ends(const Rows& input, std::string_view answer) {
    return (position_in(input) == end_of(diagonal_of(input))) != (answer == solve(input));
}

}  // namespace
}  // namespace fraction

Entry fraction_problem() {
    const RowsProblem rules{.form = Form::program,
                            .read = fraction::read,
                            .broken_rule = fraction::broken_rule,
                            .solve = fraction::solve,
                            .describe_size = fraction::describe_size,
                            .list_cases = fraction::list_cases,
                            .simplify = fraction::simplify,
                            .mistakes = {{say::hint_no_zigzag, fraction::never_turns<0>},
                                         {say::hint_no_zigzag, fraction::never_turns<1>},
                                         {say::hint_parity, fraction::swaps_parity},
                                         {say::hint_prompt, fraction::prints_more_first},
                                         {say::hint_spaced_slash, fraction::spaces_the_slash},
                                         {say::hint_decimal_point, fraction::prints_decimals},
                                         {say::hint_reduced, fraction::reduces},
                                         {say::hint_one_out, fraction::counts_from_elsewhere<1>},
                                         {say::hint_one_out, fraction::counts_from_elsewhere<-1>},
                                         {say::hint_diagonal_end, fraction::misses_diagonal_ends}}};
    constexpr check::LimitTerms limits{{Seconds(0.5), 256}, check::LimitBasis::exact, check::LimitBasis::exact};
    return entry_for("fraction",
                     {.site = check::Site::baekjoon, .number = "1193", .title = "분수찾기", .limits = limits}, rules);
}

}  // namespace puri::catalogue
