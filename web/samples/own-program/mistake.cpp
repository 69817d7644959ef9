#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> prices(n);
    for (int& price : prices) cin >> price;

    auto cheapest = min_element(prices.begin(), prices.end());
    cout << *max_element(cheapest, prices.end()) - *cheapest << '\n';
}
