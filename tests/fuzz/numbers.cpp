#include "fuzz.hpp"
#include "io/number.hpp"
#include "io/queries.hpp"

// The exact and the floating-point reading of a number must agree.
void puri::fuzz::fuzz_numbers(std::string_view bytes) {
    for (const bool decimal_comma : {false, true}) {
        const auto whole = unless_refused([&] { return io::parse_int64(bytes, decimal_comma); });
        const auto real = unless_refused([&] { return io::parse_real(bytes, decimal_comma); });
        if (whole) require(real && *real == static_cast<long double>(*whole));
    }
    if (const auto query = unless_refused([&] { return io::parse_query(bytes); }))
        require(!query->first.starts_with('0'));
}
