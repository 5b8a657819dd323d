// BOJ 1600: the fewest moves across a board, by steps and by at most K knight's jumps.
//
// A breadth-first search over (jumps used, row, column). Reaching a cell later with a jump in hand
// can beat reaching it sooner without, so "visited" has to tell the two apart.
//
// O(K W H) time and memory.

import java.io.*;
import java.util.*;

public class Main {
    // ---- Method ----

    // The fewest moves from the top left to the bottom right, or -1. On the board, 1 is blocked.
    static int fewestMoves(int jumps, int rows, int cols, int[][] board) {
        // One table for each number of jumps used, from 0 to K.
        boolean[][][] seen = new boolean[jumps + 1][rows][cols];
        seen[0][0][0] = true;
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(0, 0, 0, 0));
        while (!queue.isEmpty()) {
            State state = queue.poll();
            if (state.row == rows - 1 && state.col == cols - 1) return state.moves;
            for (int[] move : MOVES) {
                int row = state.row + move[0], col = state.col + move[1];
                int used = state.used + move[2];
                if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                if (used > jumps || board[row][col] == BLOCKED || seen[used][row][col]) continue;
                // A state is marked as it is queued, so it is never queued twice.
                seen[used][row][col] = true;
                queue.add(new State(used, row, col, state.moves + 1));
            }
        }
        return -1;
    }

    static final int BLOCKED = 1;
    // Rows down, columns right, and the jumps that the move uses.
    static final int[][] MOVES = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0},
        {-2, -1, 1}, {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1},
        {1, -2, 1}, {1, 2, 1}, {2, -1, 1}, {2, 1, 1},
    };

    static class State {
        final int used, row, col, moves;

        State(int used, int row, int col, int moves) {
            this.used = used;
            this.row = row;
            this.col = col;
            this.moves = moves;
        }
    }

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        int jumps = readNumbers()[0];
        // The width comes first.
        int[] sizes = readNumbers();
        int cols = sizes[0], rows = sizes[1];
        int[][] board = new int[rows][];
        for (int row = 0; row < rows; row++) {
            board[row] = readNumbers();
        }
        System.out.println(fewestMoves(jumps, rows, cols, board));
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
