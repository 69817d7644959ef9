// Gives libc++ the two inner functions of GCC's library that solutions call. Its own __gcd refuses signed numbers.
#pragma once

#include <numeric>

#ifdef _LIBCPP_VERSION
#define __gcd puri_driver_gcd
#define __lg puri_driver_lg

namespace std {

template <class Integer>
constexpr Integer __gcd(Integer first, Integer second) {
    while (second != 0) {
        const Integer rest = first % second;
        first = second;
        second = rest;
    }
    return first;
}

template <class Integer>
constexpr Integer __lg(Integer number) {
    Integer place = -1;
    for (; number > 0; number >>= 1) ++place;
    return place;
}

}  // namespace std
#endif
