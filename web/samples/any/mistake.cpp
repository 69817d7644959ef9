#include <vector>

using namespace std;

int solution(int n, vector<int> lost, vector<int> reserve) {
    vector<int> uniforms(n + 2);
    for (int pupil : lost) uniforms[pupil]--;
    for (int pupil : reserve) uniforms[pupil]++;

    int answer = n;
    for (int pupil = 1; pupil < n; pupil++) {
        if (uniforms[pupil] >= 0) continue;
        if (uniforms[pupil - 1] > 0) uniforms[pupil - 1]--;
        else if (uniforms[pupil + 1] > 0) uniforms[pupil + 1]--;
        else answer--;
    }
    return answer;
}
