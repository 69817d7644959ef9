#include <iostream>

int main() {
    int position, diagonal = 0, end = 0;
    std::cin >> position;
    while (end <= position) end += ++diagonal;
    const int top = diagonal % 2 ? 1 + end - position : diagonal - end + position;
    std::cout << top << '/' << diagonal + 1 - top;
}
