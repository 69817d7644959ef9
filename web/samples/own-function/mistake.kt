class Solution {
    fun solution(numbers: IntArray, target: Int): Boolean {
        val present = numbers.toSet()
        return numbers.any { target - it in present }
    }
}
