#include <puri/fraction.hpp>

#include "cli/command.hpp"
#include "io/number.hpp"
#include "io/queries.hpp"
#include "text/display.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/input.hpp"
#include "text/words.hpp"

namespace puri::cli {
namespace {

class Answers final : public io::QuerySink {
public:
    Answers(io::Output& out, bool json) : out_(&out), json_(json) {}

    void add(const io::Query& query) override {
        switch (query.kind) {
            case io::Query::Kind::position: add_range(query.first, query.first); break;
            case io::Query::Kind::range: add_range(query.first, query.second); break;
            case io::Query::Kind::fraction: add_inverse({query.first, query.second}); break;
        }
    }

    void add_positions(std::span<const std::uint64_t> positions) override {
        fractions_.resize(positions.size());
        fractions_at(positions, fractions_);
        for (std::size_t i = 0; i < positions.size(); ++i) print(positions[i], fractions_[i]);
    }

private:
    void add_range(std::string_view first, std::string_view last) {
        const std::optional<std::uint64_t> small_first = parse_digits(first);
        const std::optional<std::uint64_t> small_last = parse_digits(last);
        if (!small_first || !small_last) {
            for_each_fraction(first, last, [this](std::string_view index, const BigFraction& at) { print(index, at); });
            return;
        }
        for (std::uint64_t index = *small_first; index < *small_last; ++index) print(index, fraction_at(index));
        print(*small_last, fraction_at(*small_last));
    }

    void add_inverse(const BigFraction& fraction) {
        const std::string index = big_index_of(fraction.numerator, fraction.denominator);
        if (json_) {
            print(index, fraction);
        } else {
            *out_ << index << '\n';
        }
    }

    void print(const auto& index, const auto& fraction) {
        if (json_) {
            *out_ << R"({"index":")" << index << R"(","numerator":")" << fraction.numerator << R"(","denominator":")"
                  << fraction.denominator << "\"}\n";
        } else {
            *out_ << fraction.numerator << '/' << fraction.denominator << '\n';
        }
    }

    io::Output* out_;
    bool json_;
    std::vector<Fraction> fractions_;
};

Status run_fraction(Arguments& arguments, Console& console) {
    std::vector<std::string> items = arguments.operands();
    if (items.empty()) items.emplace_back("-");
    // A mistake in any argument is found before the first answer is printed.
    std::vector<std::optional<io::Query>> queries;
    queries.reserve(items.size());
    for (const std::string& item : items) {
        queries.push_back(item == "-" || item.starts_with('[') ? std::nullopt : std::optional(io::parse_query(item)));
        if (queries.back() && io::may_be_rounded(item)) console.note(say::may_be_rounded(in_quotes(item)));
    }

    Answers answers(console.out, arguments.has("json"));
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const std::optional<io::Query>& query = queries[i]) {
            answers.add(*query);
            continue;
        }
        io::Source source = console.open(items[i]);
        source.before_reading([&] { console.out.flush(); });  // the writer may be waiting for its answer
        io::read_queries(source, answers);
    }
    return Status::done;
}

}  // namespace

Command fraction_command() {
    return {.name = "fraction",
            .operands = "[X | A/B | FIRST..LAST]...",
            .summary = say::fraction_summary,
            .details = say::fraction_details,
            .options = {{"json", "", say::fraction_json_option}},
            .examples = {"puri fraction 14", "puri fraction 2/4 1..5 --json", "seq 10 | puri fraction"},
            .run = run_fraction};
}

}  // namespace puri::cli
