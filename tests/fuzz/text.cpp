#include "fuzz.hpp"
#include "io/points.hpp"
#include "io/queries.hpp"

void puri::fuzz::fuzz_text(std::string_view bytes) {
    const auto read_with = [bytes](auto read) {
        io::Source source("in", bytes);
        unless_refused([&] { return read(source); });
    };
    read_with(io::read_points);
    read_with(io::read_values);
    read_with(io::read_position);
    read_as_mask("\n", bytes);
}
