/* SWEA 10966: over all land cells, the sum of the distances to the nearest water.
 *
 * The method of main.rs, for a judge that takes no Rust. It builds as C99 and as C++.
 * Nothing blocks a path, so a distance is rows apart plus columns apart. Sweeps down and up find
 * the nearest water in each column; sweeps right and left then find the best column.
 *
 * O(N M) time and memory per case.
 */
#include <stdio.h>

enum { MAX_SIDE = 1000, FAR = 2 * MAX_SIDE };

static short distances[MAX_SIDE][MAX_SIDE];

/* One step of a sweep. */
static short nearer(short own, short previous) {
    return own <= previous ? own : (short)(previous + 1);
}

/* Sets water to 0 and land to FAR. Returns 0 if the input is broken. */
static int read_map(int *rows, int *cols) {
    static char word[MAX_SIDE + 2];
    int has_water = 0;
    if (scanf("%d %d", rows, cols) != 2) return 0;
    if (*rows < 1 || *rows > MAX_SIDE || *cols < 1 || *cols > MAX_SIDE) return 0;
    for (int row = 0; row < *rows; row++) {
        if (scanf("%1001s", word) != 1 || word[*cols] != '\0') return 0;
        for (int col = 0; col < *cols; col++) {
            int letter = word[col] | 0x20; /* Turns a capital into a small letter. */
            int is_water = letter == 'w';
            if (!is_water & (letter != 'l')) return 0;
            distances[row][col] = (short)(!is_water * FAR);
            has_water |= is_water;
        }
    }
    return has_water;
}

static long total_distance(int rows, int cols) {
    long total = 0; /* At most 999,000,000. */
    for (int row = 1; row < rows; row++)
        for (int col = 0; col < cols; col++)
            distances[row][col] = nearer(distances[row][col], distances[row - 1][col]);
    for (int row = rows - 2; row >= 0; row--)
        for (int col = 0; col < cols; col++)
            distances[row][col] = nearer(distances[row][col], distances[row + 1][col]);
    for (int row = 0; row < rows; row++) {
        short previous = FAR;
        for (int col = 0; col < cols; col++)
            distances[row][col] = previous = nearer(distances[row][col], previous);
        for (int col = cols - 1; col >= 0; col--) {
            previous = nearer(distances[row][col], previous);
            total += previous;
        }
    }
    return total;
}

int main(void) {
    int cases, rows, cols;
    if (scanf("%d", &cases) != 1) {
        fputs("error: expected the number of cases\n", stderr);
        return 1;
    }
    for (int number = 1; number <= cases; number++) {
        if (!read_map(&rows, &cols)) {
            fprintf(stderr, "error: case %d is not a map of W and L with some water\n", number);
            return 1;
        }
        printf("#%d %ld\n", number, total_distance(rows, cols));
    }
    return 0;
}
