import java.io.*;
import java.util.*;

public class Main {
    static void solve(PrintWriter output) throws IOException {
        throw new UnsupportedOperationException("write the solver here");
    }

    public static void main(String[] args) throws IOException {
        PrintWriter output = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        solve(output);
        output.flush();
    }

    // INPUT.readLine() reads a whole line.
    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(INPUT.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static long nextLong() throws IOException {
        return Long.parseLong(next());
    }

    static double nextDouble() throws IOException {
        return Double.parseDouble(next());
    }
}
