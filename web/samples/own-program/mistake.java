import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<Integer> prices = new ArrayList<>();
        for (int n = sc.nextInt(); n > 0; n--) prices.add(sc.nextInt());

        int cheapestDay = prices.indexOf(Collections.min(prices));
        int highest = Collections.max(prices.subList(cheapestDay, prices.size()));
        System.out.println(highest - prices.get(cheapestDay));
    }
}
