#include <cstdint>
#include <iostream>
#include <puri/puri.hpp>
#include <vector>

int main() {
    const std::vector<std::uint8_t> pixels{0, 1, 1, 1,  //
                                           1, 1, 1, 1};
    const puri::MaskView mask{.data = pixels.data(), .width = 4, .height = 2, .stride = 4};
    std::cout << "square: " << puri::largest_square(mask).area() << '\n';

    const std::vector<puri::Point> points{{5, 3}, {8, 6}, {11, 5}};
    std::cout << "root: " << puri::traverse(points).preorder.front() << '\n';

    const auto [numerator, denominator] = puri::fraction_at(14);
    std::cout << "fraction: " << numerator << '/' << denominator << '\n';
    std::cout << "index: " << puri::big_index_of("100000000000", "1") << '\n';
}
