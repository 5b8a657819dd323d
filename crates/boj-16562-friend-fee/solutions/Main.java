// BOJ 16562: the least money that befriends every student, when a friend's friend is a friend too.
//
// Union-find gathers the students into groups. One fee buys a whole group, so pay its cheapest.
//
// O((N + M) log N) time, and O(N + M) memory.

import java.io.*;
import java.util.*;

public class Main {
    // ---- Method ----

    // The least total, or -1 if it is over the budget. In the pairs, students count from 0.
    static int leastTotal(int[] fees, int[][] pairs, int budget) {
        // Each group is a tree, named by its root. A root is its own parent.
        int[] parent = new int[fees.length];
        for (int student = 0; student < fees.length; student++) {
            parent[student] = student;
        }
        for (int[] pair : pairs) {
            merge(parent, pair[0], pair[1]);
        }
        int total = costOfGroups(fees, parent);
        return total <= budget ? total : -1;
    }

    // Each step also shortens the path, so that a long chain is not walked again and again.
    static int root(int[] parent, int student) {
        while (parent[student] != student) {
            parent[student] = parent[parent[student]];
            student = parent[student];
        }
        return student;
    }

    // The roots are linked, not the students, so that each brings the whole group along.
    static void merge(int[] parent, int first, int second) {
        int firstRoot = root(parent, first), secondRoot = root(parent, second);
        parent[firstRoot] = secondRoot;
    }

    // The sum of each group's cheapest fee.
    static int costOfGroups(int[] fees, int[] parent) {
        // Only a root's entry is used. It starts as the root's own fee.
        int[] cheapest = fees.clone();
        for (int student = 0; student < fees.length; student++) {
            int group = root(parent, student);
            cheapest[group] = Math.min(cheapest[group], fees[student]);
        }
        int total = 0;
        for (int student = 0; student < fees.length; student++) {
            if (parent[student] == student) total += cheapest[student];
        }
        return total;
    }

    // ---- Input and output ----

    public static void main(String[] args) throws IOException {
        int[] firstLine = readNumbers();
        int pairCount = firstLine[1], budget = firstLine[2];
        int[] fees = readNumbers();
        int[][] pairs = new int[pairCount][];
        for (int index = 0; index < pairCount; index++) {
            int[] pair = readNumbers();
            pairs[index] = new int[] {pair[0] - 1, pair[1] - 1};
        }
        int total = leastTotal(fees, pairs, budget);
        System.out.println(total == -1 ? "Oh no" : String.valueOf(total));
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
