class Solution {
    public boolean solution(int[] numbers, int target) {
        boolean answer = false;
        return answer;
    }
}
