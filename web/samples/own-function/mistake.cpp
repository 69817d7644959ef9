#include <set>
#include <vector>

using namespace std;

bool solution(vector<int> numbers, int target) {
    set<int> present(numbers.begin(), numbers.end());
    for (int number : numbers) {
        if (present.count(target - number)) return true;
    }
    return false;
}
