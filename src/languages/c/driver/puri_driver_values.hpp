// Takes, puts and names a value by its C++ type. It must compile as C++14, and quickly: a string is known by its
// members, so that <string> is not needed.
#pragma once

#include <type_traits>
#include <utility>
#include <vector>

#include "puri_driver.h"

// NOLINTBEGIN(modernize-*,misc-no-recursion): C++14, and only as deep as the types
namespace puri_driver {

template <class Type, class = void>
struct Value {
    static constexpr bool is_known = false;

    static bool take(Type& /*value*/) { return false; }
    static void name() { puri_driver_put("?"); }
};

struct Known {
    static constexpr bool is_known = true;
};

template <>
struct Value<bool> : Known {
    static bool take(bool& value) {
        int truth = 0;
        const bool fits = puri_driver_take_boolean(&truth) != 0;
        value = truth != 0;
        return fits;
    }
    static void put(bool value) { puri_driver_put(value ? "true" : "false"); }
    static void name() { puri_driver_put("bool"); }
};

template <>
struct Value<char> : Known {
    static bool take(char& value) {
        std::size_t size = 0;
        const char* bytes = puri_driver_take_string(&size);
        if (size == 1) value = *bytes;
        return size == 1;
    }
    static void put(char value) { puri_driver_put_string(&value, 1); }
    static void name() { puri_driver_put("char"); }
};

template <class Integer>
struct Value<Integer, std::enable_if_t<std::is_integral<Integer>::value>> : Known {
    static constexpr bool is_signed = std::is_signed<Integer>::value;

    static bool take(Integer& value) {
        long long number = 0;
        const bool is_integer = puri_driver_take_integer(&number) != 0;
        value = static_cast<Integer>(number);
        return is_integer && static_cast<long long>(value) == number && (number >= 0 || is_signed);
    }
    static void put(Integer value) {
        puri_driver_put_integer(static_cast<unsigned long long>(value), is_signed ? 1 : 0);
    }
    static void name() {
        const char* const by_size[] = {"char", "short", "int", "", "long long"};
        puri_driver_put(is_signed ? "" : "unsigned ");
        puri_driver_put(by_size[sizeof(Integer) < 8 ? sizeof(Integer) / 2 : 4]);
    }
};

template <class Real>
struct Value<Real, std::enable_if_t<std::is_floating_point<Real>::value>> : Known {
    static bool take(Real& value) {
        double number = 0;
        const bool fits = puri_driver_take_real(&number) != 0;
        value = static_cast<Real>(number);
        return fits;
    }
    static void put(Real value) { puri_driver_put_real(static_cast<double>(value)); }
    static void name() { puri_driver_put(sizeof(Real) == sizeof(float) ? "float" : "double"); }
};

template <class String>
struct Value<String, std::enable_if_t<std::is_same<decltype(std::declval<String>().c_str()), const char*>::value>>
    : Known {
    static bool take(String& value) {
        std::size_t size = 0;
        const char* bytes = puri_driver_take_string(&size);
        if (bytes != nullptr) value.assign(bytes, size);
        return bytes != nullptr;
    }
    static void put(const String& value) { puri_driver_put_string(value.data(), value.size()); }
    static void name() { puri_driver_put("string"); }
};

template <class Item>
struct Value<std::vector<Item>> {
    static constexpr bool is_known = Value<Item>::is_known;

    static bool take(std::vector<Item>& list) {
        if (puri_driver_take('[') == 0) return false;
        for (; puri_driver_take(']') == 0; puri_driver_take(',')) {
            Item item{};
            if (!Value<Item>::take(item)) return false;
            list.push_back(std::move(item));
        }
        return true;
    }
    static void put(const std::vector<Item>& list) {
        puri_driver_put("[");
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (i > 0) puri_driver_put(",");
            Value<Item>::put(list[i]);
        }
        puri_driver_put("]");
    }
    static void name() {
        puri_driver_put("vector<");
        Value<Item>::name();
        puri_driver_put(">");
    }
};

}  // namespace puri_driver
// NOLINTEND(modernize-*,misc-no-recursion)
