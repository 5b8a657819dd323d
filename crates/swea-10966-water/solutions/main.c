/* SWEA 10966: over all land cells, the sum of the distances to the nearest water.
 *
 * The method of main.rs, for a judge that takes no Rust. It builds as C99 and as C++.
 * Nothing blocks a path, so a distance is rows apart plus columns apart. Sweeps down and up find
 * the nearest water in each column; sweeps right and left then find the best column.
 *
 * Neighbouring sweeps are independent, so they run side by side, in loops of exactly LANES turns:
 * gcc vectorises those at -O2, where it leaves a loop of unknown length alone.
 *
 * O(N M) time and memory per case.
 */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 1000, FAR = 2 * MAX_SIDE, LANES = 16, ROOM = MAX_SIDE + LANES };

/* Row 0 lies above the map, for the sweep down to start from. The lanes that overhang the map on
 * the right or below are swept like the others, and never counted. */
static short distances[ROOM][ROOM];

/* One step of a sweep. A macro, so that it costs no call where nothing is optimised. */
#define NEARER(own, previous) ((own) < (short)((previous) + 1) ? (own) : (short)((previous) + 1))

static int is_side(int length) { return 1 <= length && length <= MAX_SIDE; }

/* Reads a word of exactly `cols` bytes and pads it with land. Returns 0 if there is none. */
static int read_word(char *word, size_t cols) {
    if (scanf(" %c", word) != 1 || fread(word + 1, 1, cols - 1, stdin) != cols - 1) return 0;
    memset(word + cols, 'L', LANES);
    int after = getchar();
    return after == EOF || isspace(after);
}

/* Sweeps down while it reads the rows. Returns 0 if they are broken or hold no water. */
static int read_rows(int rows, int cols) {
    static char word[ROOM];
    char has_water[LANES] = {0}, is_broken[LANES] = {0};
    for (int col = 0; col < cols + LANES; col++) distances[0][col] = FAR;
    for (int row = 1; row <= rows; row++) {
        if (!read_word(word, cols)) return 0;
        for (int first = 0; first < cols; first += LANES)
            for (int lane = 0; lane < LANES; lane++) {
                int col = first + lane;
                char letter = word[col] | 0x20; /* Turns a capital into a small letter. */
                has_water[lane] |= letter == 'w';
                is_broken[lane] |= (letter != 'w') & (letter != 'l');
                distances[row][col] = (short)((letter != 'w') * (distances[row - 1][col] + 1));
            }
    }
    return memchr(has_water, 1, LANES) && !memchr(is_broken, 1, LANES);
}

static void sweep_up(int rows, int cols) {
    for (int row = rows - 1; row >= 1; row--)
        for (int first = 0; first < cols; first += LANES)
            for (int lane = 0; lane < LANES; lane++) {
                int col = first + lane;
                distances[row][col] = NEARER(distances[row][col], distances[row + 1][col]);
            }
}

/* Sweeps the band of rows from `top` on right and then left, one row a lane, and adds it up. */
static long sweep_band(int top, int rows, int cols) {
    static short columns[MAX_SIDE][LANES];
    short previous[LANES];
    int totals[LANES] = {0};
    for (int lane = 0; lane < LANES; lane++) previous[lane] = FAR;
    for (int col = 0; col < cols; col++)
        for (int lane = 0; lane < LANES; lane++) {
            previous[lane] = NEARER(distances[top + lane][col], previous[lane]);
            columns[col][lane] = previous[lane];
        }
    for (int col = cols - 1; col >= 0; col--)
        for (int lane = 0; lane < LANES; lane++) {
            previous[lane] = NEARER(columns[col][lane], previous[lane]);
            totals[lane] += previous[lane];
        }
    long total = 0;
    for (int lane = 0; lane < LANES && top + lane <= rows; lane++) total += totals[lane];
    return total;
}

int main(void) {
    int cases, rows, cols;
    if (scanf("%d", &cases) != 1) {
        fputs("error: expected the number of cases\n", stderr);
        return 1;
    }
    for (int number = 1; number <= cases; number++) {
        if (scanf("%d %d", &rows, &cols) != 2 || !is_side(rows) || !is_side(cols) ||
            !read_rows(rows, cols)) {
            fprintf(stderr, "error: case %d is not a map of W and L with some water\n", number);
            return 1;
        }
        long total = 0; /* At most 999,000,000. */
        sweep_up(rows, cols);
        for (int top = 1; top <= rows; top += LANES) total += sweep_band(top, rows, cols);
        printf("#%d %ld\n", number, total);
    }
    return 0;
}
