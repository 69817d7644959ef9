class Solution {
    fun solution(numbers: IntArray, target: Int): Boolean {
        var answer = false
        return answer
    }
}
