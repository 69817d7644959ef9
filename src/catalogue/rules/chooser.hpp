// The one source of variety in a generator, so that its inputs can be listed, steered to extremes, and shrunk.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <source_location>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catalogue/rules/value.hpp"

namespace puri::catalogue {

/// A place that asks for numbers. Within one input, all the numbers of a site follow one strategy.
struct Site {
    Site(std::source_location call = std::source_location::current())
        : id((call.line() << 12U) + (call.column() << 2U)) {}
    explicit Site(std::uint32_t number) : id(number) {}

    /// For a call that asks for up to four kinds of number.
    [[nodiscard]] Site part(std::uint32_t index) const { return Site(id + index); }

    std::uint32_t id;
};

/// The choices so far lead to no input, as when a range is empty. The generator is simply run again.
struct DeadEnd : std::exception {};

/// Both ends of a range are included. The number nearest to zero counts as the simplest.
class Chooser {
public:
    virtual ~Chooser() = default;

    /// A value. It comes from the whole range even in a small input.
    template <std::integral Least, std::integral Greatest>
    [[nodiscard]] auto number(Least least, Greatest greatest, Site site = {}) {
        using Result = std::conditional_t<std::is_same_v<std::common_type_t<Least, Greatest>, Int>, Int, int>;
        return static_cast<Result>(checked(static_cast<Int>(least), static_cast<Int>(greatest), site, false));
    }

    /// A number that decides how much work the input is. It stays near `least` in a small input.
    [[nodiscard]] int size(Int least, Int greatest, Site site = {}) {
        return static_cast<int>(checked(least, greatest, site, true));
    }

    [[nodiscard]] bool coin(Site site = {}) { return number(0, 1, site) == 1; }

    template <class Items>
    [[nodiscard]] auto pick(const Items& items, Site site = {}) {
        return items[static_cast<std::size_t>(number(0, static_cast<int>(std::size(items)) - 1, site))];
    }

    /// The alphabet may have ranges, as in "a-z0-9_가-힣". The length counts characters.
    [[nodiscard]] std::string word(int length, std::string_view alphabet, Site site = {});

    [[nodiscard]] std::vector<int> numbers(int count, int least, int greatest, Site site = {});

    /// No two are equal.
    [[nodiscard]] std::vector<int> distinct(int count, int least, int greatest, Site site = {});

    template <class Items>
    void shuffle(Items& items, Site site = {}) {
        const auto count = static_cast<int>(items.size());
        for (int i = 0; i + 1 < count; ++i)
            std::swap(items.begin()[i], items.begin()[i + number(0, count - 1 - i, site)]);
    }

    [[nodiscard]] Int checked(Int least, Int greatest, Site site, bool is_size);

    /// How many choices have been made.
    [[nodiscard]] virtual std::size_t made() const = 0;

    /// Takes back the choices after the first `kept`, and leaves as many as that to plain chance.
    /// Returns false if there is no chance to leave them to.
    virtual bool try_again(std::size_t /*kept*/) { return false; }

    /// Ends what try_again() began.
    virtual void resume() {}

private:
    virtual Int choose(Int least, Int greatest, Site site, bool is_size) = 0;
};

/// The characters that "a-z0-9_" stands for, as Alphabet::sample() gives them.
[[nodiscard]] std::string spelled_out(std::string_view alphabet);

/// Hands out each number of a range once: the wanted one, or else the next free one, going round at the end.
[[nodiscard]] std::vector<Int> made_distinct(std::vector<Int> wanted, Int least, Int greatest);

}  // namespace puri::catalogue
