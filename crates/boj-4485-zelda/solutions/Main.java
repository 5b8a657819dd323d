// BOJ 4485: the cheapest path across a cave whose cells cost 0 to 9.
//
// Dijkstra's algorithm with a heap. No cost is negative, so the cheapest cell in the heap can
// never get cheaper, and the search may stop when that cell is the goal.
//
// O(N^2 log N) time and O(N^2) memory per case.

import java.io.*;
import java.util.*;

public class Main {
    // ---- Method ----

    // The least total from the top left to the bottom right, both ends counted.
    static int cheapestPath(int size, int[][] costs) {
        int[][] best = new int[size][size];
        for (int[] line : best) {
            Arrays.fill(line, UNREACHED);
        }
        best[0][0] = costs[0][0];
        PriorityQueue<Entry> heap = new PriorityQueue<>();
        heap.add(new Entry(0, 0, best[0][0]));
        while (!heap.isEmpty()) {
            Entry entry = heap.poll();
            // A stale entry: the cell was queued again at a lower total.
            if (entry.total > best[entry.row][entry.col]) continue;
            if (entry.row == size - 1 && entry.col == size - 1) break;
            for (int[] side : SIDES) {
                int row = entry.row + side[0], col = entry.col + side[1];
                if (row < 0 || row >= size || col < 0 || col >= size) continue;
                int total = entry.total + costs[row][col];
                if (total < best[row][col]) {
                    best[row][col] = total;
                    heap.add(new Entry(row, col, total));
                }
            }
        }
        return best[size - 1][size - 1];
    }

    static final int UNREACHED = Integer.MAX_VALUE;
    static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // A cell and the total of a path to it. The heap gives the lowest total first.
    static class Entry implements Comparable<Entry> {
        final int row, col, total;

        Entry(int row, int col, int total) {
            this.row = row;
            this.col = col;
            this.total = total;
        }

        @Override
        public int compareTo(Entry other) {
            return Integer.compare(total, other.total);
        }
    }

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        for (int number = 1; ; number++) {
            int size = readNumbers()[0];
            if (size == 0) break;
            int[][] costs = new int[size][];
            for (int row = 0; row < size; row++) {
                costs[row] = readNumbers();
            }
            System.out.println("Problem " + number + ": " + cheapestPath(size, costs));
        }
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
