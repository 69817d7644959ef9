import java.util.*;

class Solution {
    public boolean solution(int[] numbers, int target) {
        Set<Integer> present = new HashSet<>();
        for (int number : numbers) present.add(number);
        for (int number : numbers) {
            if (present.contains(target - number)) return true;
        }
        return false;
    }
}
