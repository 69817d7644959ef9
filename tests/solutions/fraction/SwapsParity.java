import java.util.Scanner;

public class Main {
    static int diagonal = 1;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rest = in.nextInt();
        in.close();
        for (; rest > diagonal; diagonal++) rest -= diagonal;
        int top = diagonal % 2 == 1 ? rest : diagonal + 1 - rest;
        System.out.printf("%d/%d%n", top, diagonal + 1 - top);
        System.out.close();
    }
}
