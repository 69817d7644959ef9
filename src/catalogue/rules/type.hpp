// The types that the judge's signatures are made of.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>

#include "catalogue/rules/value.hpp"

namespace puri::catalogue {

struct Type {
    enum class Item : std::uint8_t { boolean, int32, int64, real, string };

    Item item;
    std::uint8_t dimensions = 0;

    /// Such as "long" or "string[][]".
    [[nodiscard]] std::string name() const;
};

template <class Native>
consteval Type type_of() {
    if constexpr (std::same_as<Native, bool>) {
        return {Type::Item::boolean};
    } else if constexpr (std::same_as<Native, int>) {
        return {Type::Item::int32};
    } else if constexpr (std::same_as<Native, Int>) {
        return {Type::Item::int64};
    } else if constexpr (std::same_as<Native, double>) {
        return {Type::Item::real};
    } else if constexpr (std::same_as<Native, std::string>) {
        return {Type::Item::string};
    } else {
        Type list = type_of<typename Native::value_type>();
        ++list.dimensions;
        return list;
    }
}

}  // namespace puri::catalogue
