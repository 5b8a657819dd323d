// BOJ 16235: the trees that are alive after K years of eating, dying and seeding.
//
// Keep counts, not individuals: the trees of one age in one cell are a cohort, and one division
// tells how many of them can eat. Seedlings are always the youngest, so no year needs a sort.
//
// O(K N^2) time for each living cohort of a cell.

import java.io.*;
import java.util.*;

public class Main {
    // ---- Method ----

    // The trees alive at the end. A tree is {row, col, age}, with rows and columns counted from 0.
    static int treesAlive(int size, int years, int[][] supply, int[][] trees) {
        Plot[][] plots = plant(size, trees);
        for (int year = 1; year <= years; year++) {
            for (Plot[] line : plots) {
                for (Plot plot : line) {
                    springAndSummer(plot);
                }
            }
            autumn(size, plots);
            winter(size, plots, supply);
        }
        return countLiving(plots);
    }

    static final int FIRST_FOOD = 5, SEEDING_PERIOD = 5;
    static final int[][] AROUND = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1},
    };

    static class Cohort {
        final int age, count;

        Cohort(int age, int count) {
            this.age = age;
            this.count = count;
        }
    }

    static class Plot {
        int food = FIRST_FOOD;
        // Youngest first.
        Deque<Cohort> living = new ArrayDeque<>();
    }

    static Plot[][] plant(int size, int[][] trees) {
        Plot[][] plots = new Plot[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                plots[row][col] = new Plot();
            }
        }
        Arrays.sort(trees, (first, second) -> first[2] - second[2]);
        for (int[] tree : trees) {
            plots[tree[0]][tree[1]].living.addLast(new Cohort(tree[2], 1));
        }
        return plots;
    }

    // Youngest first, each tree eats its age and grows older, or dies and leaves half its age.
    static void springAndSummer(Plot plot) {
        Deque<Cohort> survivors = new ArrayDeque<>();
        int compost = 0;
        for (Cohort cohort : plot.living) {
            int fed = Math.min(cohort.count, plot.food / cohort.age);
            plot.food -= fed * cohort.age;
            if (fed > 0) survivors.addLast(new Cohort(cohort.age + 1, fed));
            compost += (cohort.count - fed) * (cohort.age / 2);
        }
        plot.living = survivors;
        // The dead become food only after all have eaten.
        plot.food += compost;
    }

    // Each tree whose age is a multiple of 5 seeds its eight neighbours.
    static void autumn(int size, Plot[][] plots) {
        int[][] seedlings = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                int parents = 0;
                for (Cohort cohort : plots[row][col].living) {
                    if (cohort.age % SEEDING_PERIOD == 0) parents += cohort.count;
                }
                for (int[] step : AROUND) {
                    int nextRow = row + step[0], nextCol = col + step[1];
                    if (nextRow < 0 || nextRow >= size || nextCol < 0 || nextCol >= size) continue;
                    seedlings[nextRow][nextCol] += parents;
                }
            }
        }
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                int count = seedlings[row][col];
                if (count > 0) plots[row][col].living.addFirst(new Cohort(1, count));
            }
        }
    }

    static void winter(int size, Plot[][] plots, int[][] supply) {
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                plots[row][col].food += supply[row][col];
            }
        }
    }

    static int countLiving(Plot[][] plots) {
        int total = 0;
        for (Plot[] line : plots) {
            for (Plot plot : line) {
                for (Cohort cohort : plot.living) {
                    total += cohort.count;
                }
            }
        }
        return total;
    }

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        int[] firstLine = readNumbers();
        int size = firstLine[0], treeCount = firstLine[1], years = firstLine[2];
        int[][] supply = new int[size][];
        for (int row = 0; row < size; row++) {
            supply[row] = readNumbers();
        }
        int[][] trees = new int[treeCount][];
        for (int index = 0; index < treeCount; index++) {
            int[] tree = readNumbers();
            trees[index] = new int[] {tree[0] - 1, tree[1] - 1, tree[2]};
        }
        System.out.println(treesAlive(size, years, supply, trees));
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
