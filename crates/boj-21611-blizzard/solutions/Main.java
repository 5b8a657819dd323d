// BOJ 21611: the score of the marbles that explode along a spiral, as a shark casts its spells.
//
// List the cells in the order of the spiral, once. A spell hits the board; then the marbles are
// picked up as a plain line, which explodes, is transformed, and is laid back on the board.
//
// O(N^2) time for each spell and each round of explosions.

import java.io.*;
import java.util.*;

public class Main {
    // ---- Method ----

    // The score. A spell is {direction, reach}, and 1 is up, 2 down, 3 left and 4 right.
    static int totalScore(int size, int[][] board, int[][] spells) {
        int[][] spiral = spiralCells(size);
        int score = 0;
        for (int[] spell : spells) {
            hit(size, board, spell[0], spell[1]);
            int[] line = pickUp(board, spiral);
            while (true) {
                pull(line);
                int points = explode(line);
                if (points == 0) break;
                score += points;
            }
            lay(board, spiral, transform(line));
        }
        return score;
    }

    static final int EMPTY = 0, EXPLODING_RUN = 4;
    // The spiral turns left, down, right, up. The spells are numbered in another order.
    static final int[][] TURNS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static final int[][] AIMS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // The cells from the centre outwards, in legs of 1, 1, 2, 2, 3, 3...
    static int[][] spiralCells(int size) {
        int[][] spiral = new int[size * size - 1][];
        int row = size / 2, col = size / 2, place = 0;
        for (int leg = 0; place < spiral.length; leg++) {
            for (int step = 0; step <= leg / 2 && place < spiral.length; step++) {
                row += TURNS[leg % 4][0];
                col += TURNS[leg % 4][1];
                spiral[place++] = new int[] {row, col};
            }
        }
        return spiral;
    }

    // Destroys the marbles in a straight line from the centre. They score nothing.
    static void hit(int size, int[][] board, int direction, int reach) {
        int[] aim = AIMS[direction - 1];
        int centre = size / 2;
        for (int distance = 1; distance <= reach; distance++) {
            board[centre + aim[0] * distance][centre + aim[1] * distance] = EMPTY;
        }
    }

    static int[] pickUp(int[][] board, int[][] spiral) {
        int[] line = new int[spiral.length];
        for (int place = 0; place < spiral.length; place++) {
            line[place] = board[spiral[place][0]][spiral[place][1]];
        }
        return line;
    }

    // Closes the gaps.
    static void pull(int[] line) {
        int filled = 0;
        for (int place = 0; place < line.length; place++) {
            if (line[place] != EMPTY) line[filled++] = line[place];
        }
        Arrays.fill(line, filled, line.length, EMPTY);
    }

    // Clears every long run at once, and gives their points. The gaps close only afterwards.
    static int explode(int[] line) {
        int points = 0, start = 0;
        while (start < line.length && line[start] != EMPTY) {
            int end = endOfRun(line, start);
            if (end - start >= EXPLODING_RUN) {
                points += (end - start) * line[start];
                Arrays.fill(line, start, end, EMPTY);
            }
            start = end;
        }
        return points;
    }

    // Each run becomes two marbles: its length and its number. What does not fit is lost.
    static int[] transform(int[] line) {
        int[] pairs = new int[line.length];
        int filled = 0, start = 0;
        // The spiral has an even number of cells, so a pair fits whole or not at all.
        while (start < line.length && line[start] != EMPTY && filled < pairs.length) {
            int end = endOfRun(line, start);
            pairs[filled++] = end - start;
            pairs[filled++] = line[start];
            start = end;
        }
        return pairs;
    }

    // The place just after the run that begins at start.
    static int endOfRun(int[] line, int start) {
        int end = start + 1;
        while (end < line.length && line[end] == line[start]) end++;
        return end;
    }

    static void lay(int[][] board, int[][] spiral, int[] line) {
        for (int place = 0; place < spiral.length; place++) {
            board[spiral[place][0]][spiral[place][1]] = line[place];
        }
    }

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        int[] firstLine = readNumbers();
        int size = firstLine[0], spellCount = firstLine[1];
        int[][] board = new int[size][];
        for (int row = 0; row < size; row++) {
            board[row] = readNumbers();
        }
        int[][] spells = new int[spellCount][];
        for (int index = 0; index < spellCount; index++) {
            spells[index] = readNumbers();
        }
        System.out.println(totalScore(size, board, spells));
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
