class Solution {
    fun solution(n: Int, lost: IntArray, reserve: IntArray): Int {
        val spare = reserve.filter { it !in lost }.toMutableSet()
        val waiting = lost.filter { it !in reserve }
        return n - waiting.count { !spare.remove(it - 1) && !spare.remove(it + 1) }
    }
}
