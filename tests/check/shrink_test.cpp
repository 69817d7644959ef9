// How small the general steps get inputs of the usual shapes. Each expected input is as short as a failing one can be.
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

#include "check/input/arguments.hpp"
#include "check/input/random.hpp"
#include "support/fakes.hpp"

namespace puri::testing {
namespace {

using Table = std::vector<Numbers>;

std::string text_of(const Table& lines) {
    std::string text;
    for (const Numbers& line : lines) {
        for (const long long& number : line) text += (&number == line.data() ? "" : " ") + std::to_string(number);
        text += '\n';
    }
    return text;
}

Table table_in(std::string_view input) {
    Table lines;
    for (const std::string_view line : check::lines_of(input)) lines.push_back(numbers_in(line));
    return lines;
}

std::string shrunk_text(const std::string& input, const InputTest& is_legal, const InputTest& fails,
                        check::Form form = check::Form::program) {
    EXPECT_TRUE(is_legal(input) && fails(input)) << input;
    check::ProblemParts parts = parts_with(is_legal);
    parts.form = form;
    check::SearchOptions options = search_options();
    options.input = input;
    options.shrinks_input = true;
    FakeExecutor solution = wrong_if(fails);
    const check::Report report = search(assemble_problem(parts), solution, options);
    EXPECT_LT(solution.runs, 2500U);
    return report.counterexample.value_or(check::Counterexample()).input;
}

using TableTest = std::function<bool(const Table&)>;

// An index past the end makes an input illegal, which keeps the validators below short.
std::string shrunk(const Table& input, const TableTest& is_legal, const TableTest& fails) {
    const auto is_legal_text = [&](std::string_view text) {
        try {
            return text_of(table_in(text)) == text && is_legal(table_in(text));
        } catch (const std::out_of_range&) {
            return false;
        }
    };
    return shrunk_text(text_of(input), is_legal_text, [&](std::string_view text) { return fails(table_in(text)); });
}

Numbers random_numbers(check::Random& random, std::size_t count, int least, int greatest) {
    Numbers numbers(count);
    for (long long& number : numbers) number = random.between(least, greatest);
    return numbers;
}

bool has_shape(const Numbers& line, long long count, long long least, long long greatest) {
    return count >= 1 && std::ssize(line) == count &&
           std::ranges::all_of(line, [=](long long number) { return number >= least && number <= greatest; });
}

bool is_list(const Table& lines) {
    return lines.size() == 2 && lines[0].size() == 1 && has_shape(lines[1], lines[0][0], 1, 1'000'000'000);
}

bool has_repeat(const Numbers& numbers) {
    return std::set(numbers.begin(), numbers.end()).size() < numbers.size();
}

class Shrink : public ::testing::TestWithParam<std::uint64_t> {
protected:
    check::Random random{GetParam()};
};

TEST_P(Shrink, ALongListWithTwoEqualNumbers) {
    EXPECT_EQ(shrunk({{20'000}, random_numbers(random, 20'000, 1, 1000)}, is_list,
                     [](const Table& t) { return has_repeat(t[1]); }),
              "2\n1 1\n");
}

TEST_P(Shrink, ASumThatOverflows) {
    const auto overflows = [](const Table& t) { return std::reduce(t[1].begin(), t[1].end()) >= 1LL << 31; };
    EXPECT_LE(shrunk({{40}, random_numbers(random, 40, 1, 1'000'000'000)}, is_list, overflows).size(), 34U);
}

TEST_P(Shrink, APermutation) {
    Numbers order(30);
    std::iota(order.begin(), order.end(), 1);
    random.shuffle(order);
    const auto is_legal = [](const Table& t) {
        return is_list(t) && has_shape(t[1], t[0][0], 1, t[0][0]) && !has_repeat(t[1]);
    };
    EXPECT_EQ(shrunk({{30}, order}, is_legal, [](const Table& t) { return !std::ranges::is_sorted(t[1]); }),
              "2\n2 1\n");
}

TEST_P(Shrink, ASquareMatrix) {
    Table input{{12}};
    for (int row = 0; row < 12; ++row) input.push_back(random_numbers(random, 12, 0, 99));
    const auto is_legal = [](const Table& t) {
        return t.at(0).size() == 1 && t.size() > 1 && std::ssize(t) == t[0][0] + 1 &&
               std::all_of(t.begin() + 1, t.end(), [&](const Numbers& row) { return has_shape(row, t[0][0], 0, 99); });
    };
    const auto is_not_symmetric = [](const Table& t) {
        for (std::size_t i = 1; i < t.size(); ++i) {
            if (t[i][0] != t[1][i - 1]) return true;
        }
        return false;
    };
    EXPECT_EQ(shrunk(input, is_legal, is_not_symmetric).size(), std::string_view("2\n0 0\n1 0\n").size());
}

TEST_P(Shrink, ATree) {
    Table input{{25}};
    for (int node = 2; node <= 25; ++node) input.push_back({random.between(std::max(1, node - 6), node - 1), node});
    const auto is_tree = [](const Table& t) {
        if (!has_shape(t.at(0), 1, 1, 100) || std::ssize(t) != t[0][0]) return false;
        Numbers group(t.size() + 1);
        std::iota(group.begin(), group.end(), 0);
        return std::all_of(t.begin() + 1, t.end(), [&](const Numbers& edge) {
            if (!has_shape(edge, 2, 1, t[0][0])) return false;
            const long long from = group[static_cast<std::size_t>(edge[0])];
            const long long to = group[static_cast<std::size_t>(edge[1])];
            std::ranges::replace(group, from, to);
            return from != to;
        });
    };
    const auto branches = [](const Table& t) {
        Numbers ends;
        for (std::size_t i = 1; i < t.size(); ++i) ends.insert(ends.end(), t[i].begin(), t[i].end());
        return std::ranges::any_of(ends, [&](long long node) { return std::ranges::count(ends, node) >= 3; });
    };
    EXPECT_EQ(table_in(shrunk(input, is_tree, branches)).size(), 4U);
}

TEST_P(Shrink, OneTestCaseOfSeveral) {
    Table input{{12}};
    for (int test = 0; test < 12; ++test) {
        input.push_back({random.between(3, 9)});
        for (long long i = 0, count = input.back()[0]; i < count; ++i)
            input.push_back(random_numbers(random, 2, 1, 500));
        if (test == 7) input.back() = {777, 777};
    }
    const auto is_legal = [](const Table& t) {
        std::size_t line = 1;
        for (long long test = 0; test < t.at(0).at(0); ++test) {
            if (!has_shape(t.at(line), 1, 1, 9)) return false;
            for (long long count = t[line++][0]; count > 0; --count) {
                if (!has_shape(t.at(line++), 2, 1, 1000)) return false;
            }
        }
        return has_shape(t[0], 1, 1, 99) && line == t.size();
    };
    EXPECT_EQ(shrunk(input, is_legal, [](const Table& t) { return std::ranges::any_of(t, has_repeat); }),
              "1\n1\n1 1\n");
}

TEST_P(Shrink, CoordinatesThatMustMoveTogether) {
    const Numbers start = random_numbers(random, 2, 100'000, 400'000);
    const Numbers step = random_numbers(random, 2, 1000, 90'000);
    Table input;
    for (const long long steps : {0, 2, 5})
        input.push_back({start[0] + (steps * step[0]), start[1] + (steps * step[1])});
    const auto is_legal = [](const Table& t) {
        return t.size() == 3 && std::set(t.begin(), t.end()).size() == 3 &&
               std::ranges::all_of(t, [](const Numbers& point) { return has_shape(point, 2, -1'000'000, 1'000'000); });
    };
    const auto on_a_slope = [](const Table& t) {
        const long long across = (t[1][0] - t[0][0]) * (t[2][1] - t[0][1]);
        return across != 0 && across == (t[2][0] - t[0][0]) * (t[1][1] - t[0][1]);
    };
    EXPECT_EQ(shrunk(input, is_legal, on_a_slope).size(), 12U);
}

TEST_P(Shrink, AGridOfDigits) {
    std::string input = "9 14\n";
    for (int cell = 1; cell <= 9 * 14; ++cell)
        input.append(random.chance(0.6) ? "1" : "0").append(cell % 14 == 0 ? "\n" : "");
    const auto is_legal = [](std::string_view text) {
        const std::vector<std::string_view> lines = check::lines_of(text);
        const Numbers size = numbers_in(lines.at(0));
        return has_shape(size, 2, 1, 99) && std::ssize(lines) == size[0] + 1 &&
               std::all_of(lines.begin() + 1, lines.end(), [&](std::string_view row) {
                   return std::ssize(row) == size[1] && row.find_first_not_of("01") == std::string_view::npos;
               });
    };
    const auto has_gap = [](std::string_view text) {
        return text.find("101", text.find('\n')) != std::string_view::npos;
    };
    EXPECT_EQ(shrunk_text(input, is_legal, has_gap), "1 3\n101\n");
}

TEST_P(Shrink, TheArgumentsOfAFunction) {
    using nlohmann::json;
    json words;
    for (int i = 0; i < 20; ++i)
        words.push_back(std::string("가\"x") + (i == 11 ? "힣" : "") + std::to_string(random.between(0, 999)));
    const std::string input =
        "20\n" + words.dump() + '\n' + json(random_numbers(random, 20, 5, 99)).dump() + "\n2.125\ntrue\n";
    const auto is_legal = [](std::string_view text) {
        const std::vector<std::string_view> lines = check::lines_of(text);
        const json count = json::parse(lines.at(0));
        return json::parse(lines.at(1)).size() == count && json::parse(lines.at(2)).size() == count &&
               lines.size() == 5;
    };
    const auto fails = [](std::string_view text) { return text.find("힣") != std::string_view::npos; };
    EXPECT_EQ(shrunk_text(input, is_legal, fails, check::Form::function), "1\n[\"힣\"]\n[0]\n0\ntrue\n");
}

INSTANTIATE_TEST_SUITE_P(Seeds, Shrink, ::testing::Values(1, 2, 3));

}  // namespace
}  // namespace puri::testing
