import java.util.*;

public class Solution {
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        int[][] distance = new int[1000][1000];
        boolean[][] seen = new boolean[1000][1000];
        for (int number = 1; number <= cases; number++) {
            int rows = in.nextInt(), cols = in.nextInt();
            Queue<int[]> queue = new LinkedList<>();
            for (int row = 0; row < rows; row++) {
                String word = in.next();
                for (int col = 0; col < cols; col++) {
                    distance[row][col] = 0;
                    seen[row][col] = word.charAt(col) == 'W';
                    if (word.charAt(col) == 'W') queue.add(new int[] {row, col});
                }
            }
            long total = 0;
            while (!queue.isEmpty()) {
                int[] cell = queue.poll();
                for (int[] move : MOVES) {
                    int row = cell[0] + move[0], col = cell[1] + move[1];
                    if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) continue;
                    seen[row][col] = true;
                    distance[row][col] = distance[cell[0]][cell[1]] + 1;
                    total += distance[row][col];
                    queue.add(new int[] {row, col});
                }
            }
            System.out.println("#" + number + " " + total);
        }
    }
}
