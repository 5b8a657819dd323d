// SWEA 10966: the sum, over all land cells, of the distance to the nearest water.
//
// One breadth-first search starts from every water cell at once. The first wave to reach a cell
// came from its nearest water, so each cell is visited only once.
//
// O(N M) time and memory per case.

import java.io.*;
import java.util.*;

public class Solution {
    // ---- Method ----

    // The sum of the distances to water. Each row of the grid is a word of W (water) and L (land).
    static long totalDistance(int rows, int cols, String[] grid) {
        int[][] distance = new int[rows][cols];
        // A cell is queued as one number, row * cols + col: a million small arrays would be slow.
        int[] queue = new int[rows * cols];
        int head = 0, tail = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row].charAt(col) == 'W') {
                    queue[tail++] = row * cols + col;
                } else {
                    distance[row][col] = UNREACHED;
                }
            }
        }
        long total = 0;
        while (head < tail) {
            int cell = queue[head++];
            int row = cell / cols, col = cell % cols;
            total += distance[row][col];
            for (int[] side : SIDES) {
                int nextRow = row + side[0], nextCol = col + side[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) continue;
                if (distance[nextRow][nextCol] != UNREACHED) continue;
                distance[nextRow][nextCol] = distance[row][col] + 1;
                queue[tail++] = nextRow * cols + nextCol;
            }
        }
        return total;
    }

    static final int UNREACHED = -1;
    static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(input.readLine().trim());
        for (int number = 1; number <= cases; number++) {
            StringTokenizer sizes = new StringTokenizer(input.readLine());
            int rows = Integer.parseInt(sizes.nextToken());
            int cols = Integer.parseInt(sizes.nextToken());
            String[] grid = new String[rows];
            for (int row = 0; row < rows; row++) {
                grid[row] = input.readLine().trim();
            }
            System.out.println("#" + number + " " + totalDistance(rows, cols, grid));
        }
    }
}
