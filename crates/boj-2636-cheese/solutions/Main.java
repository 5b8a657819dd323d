// BOJ 2636: the hours until the cheese has melted, and how much is left an hour before that.
//
// Each hour, search the air from a corner, and melt the cheese that it touches. Holes need no rule
// of their own: a closed one is never reached, and an opened one is reached in the next hour.
//
// O(rows * cols) time for each hour, and there are at most 49.

import java.io.*;
import java.util.*;

public class Main {
    // ---- Method ----

    // The hours, and the cells that melt in the last one. On the board, 1 is cheese and 0 is not.
    static int[] melt(int rows, int cols, int[][] board) {
        int hours = 0, meltedLast = 0;
        while (true) {
            // All of the hour's melting is decided before any of it becomes air.
            List<int[]> exposed = exposedCheese(rows, cols, board);
            if (exposed.isEmpty()) return new int[] {hours, meltedLast};
            for (int[] cell : exposed) {
                board[cell[0]][cell[1]] = AIR;
            }
            hours++;
            meltedLast = exposed.size();
        }
    }

    static final int AIR = 0, CHEESE = 1;
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // The cheese that shares a side with the outside air. A corner is on the border, so it is air.
    static List<int[]> exposedCheese(int rows, int cols, int[][] board) {
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        List<int[]> exposed = new ArrayList<>();
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] side : SIDES) {
                int row = cell[0] + side[0], col = cell[1] + side[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) continue;
                seen[row][col] = true;
                if (board[row][col] == CHEESE) {
                    exposed.add(new int[] {row, col});
                } else {
                    queue.add(new int[] {row, col});
                }
            }
        }
        return exposed;
    }

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        int[] sizes = readNumbers();
        int rows = sizes[0], cols = sizes[1];
        int[][] board = new int[rows][];
        for (int row = 0; row < rows; row++) {
            board[row] = readNumbers();
        }
        int[] answer = melt(rows, cols, board);
        System.out.println(answer[0]);
        System.out.println(answer[1]);
    }

    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    // The numbers on the next line. A Scanner would take several times as long.
    static int[] readNumbers() throws IOException {
        StringTokenizer words = new StringTokenizer(INPUT.readLine());
        int[] numbers = new int[words.countTokens()];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = Integer.parseInt(words.nextToken());
        }
        return numbers;
    }
}
