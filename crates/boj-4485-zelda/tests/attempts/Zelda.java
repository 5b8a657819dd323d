package boj.dijkstra;

import java.util.*;

public class Main {
    static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        for (int number = 1, side; (side = in.nextInt()) != 0; number++) {
            int[][] cost = new int[side][side], best = new int[side][side];
            for (int row = 0; row < side; row++) {
                Arrays.fill(best[row], Integer.MAX_VALUE);
                for (int col = 0; col < side; col++) cost[row][col] = in.nextInt();
            }
            best[0][0] = cost[0][0];
            heap.clear();
            heap.add(new int[] {best[0][0], 0, 0});
            while (true) {
                int[] top = heap.poll();
                if (top[1] == side - 1 && top[2] == side - 1) break;
                for (int[] move : MOVES) {
                    int row = top[1] + move[0], col = top[2] + move[1];
                    if (row < 0 || row >= side || col < 0 || col >= side) continue;
                    if (top[0] + cost[row][col] < best[row][col]) {
                        best[row][col] = top[0] + cost[row][col];
                        heap.add(new int[] {best[row][col], row, col});
                    }
                }
            }
            System.out.println("Problem " + number + ": " + best[side - 1][side - 1]);
        }
    }
}
