#include <vector>
using namespace std;

int height[100001];
char number[100001];
vector<vector<int>> orders(2);

void walk(const vector<int>& xs) {
    if (xs.empty()) return;
    int top = xs[0];
    for (int x : xs) top = height[x] > height[top] ? x : top;
    vector<int> sides[2];
    for (int x : xs) if (x != top) sides[x > top].push_back(x);
    orders[0].push_back(number[top]);
    walk(sides[0]);
    walk(sides[1]);
    orders[1].push_back(number[top]);
}

vector<vector<int>> solution(vector<vector<int>> nodeinfo) {
    vector<int> xs;
    for (auto& point : nodeinfo) {
        xs.push_back(point[0]);
        height[point[0]] = point[1];
        number[point[0]] = xs.size();
    }
    walk(xs);
    return orders;
}
