#include <vector>

using namespace std;

bool solution(vector<int> numbers, int target) {
    bool answer = false;
    return answer;
}
