#include <vector>

using namespace std;

int solution(int n, vector<int> lost, vector<int> reserve) {
    vector<int> spare(n + 2);
    for (int pupil : lost) spare[pupil]--;
    for (int pupil : reserve) spare[pupil]++;

    int answer = n;
    for (int pupil = 1; pupil < n; pupil++) {
        if (spare[pupil] >= 0) continue;
        if (spare[pupil - 1] > 0) spare[pupil - 1]--;
        else if (spare[pupil + 1] > 0) spare[pupil + 1]--;
        else answer--;
    }
    return answer;
}
