// Calls a C++ solution, whatever its exact signature. Nearly all comes before it, out of the reach of its macros.
#include <vector>

#include "puri_driver.hpp"

namespace puri_driver {

template <class Value>
void put(const Value& number) {
    put_number(static_cast<double>(number));
}

template <class Value>
void put(const std::vector<Value>& list) {
    put_text("[");
    for (const Value& value : list) {
        if (&value != list.data()) put_text(",");
        put(value);
    }
    put_text("]");
}

template <class Number, class Solution>
void call(Solution solution) {
    std::vector<std::vector<Number>> rows;
    next_input_byte();
    for (int byte = 0, previous = 0; (byte = next_input_byte()) >= 0; previous = byte) {
        if (byte == '[') rows.emplace_back();
        if (byte < '0' || byte > '9') continue;
        if (previous == '[' || previous == ',') rows.back().push_back(0);
        rows.back().back() = (10 * rows.back().back()) + (byte - '0');
    }
    put_text("start");
    end_message();
    const auto answer = solution(rows);
    put_text("value ");
    put(answer);
    end_message();
}

}  // namespace puri_driver

#define main puri_driver_unused_main
#include "solution.cpp"

// If the solution has `#define int long long`, this int follows it.
void puri_driver::run_case() {
    call<int>([](auto& puri_driver_rows) { return ::solution(puri_driver_rows); });
}
