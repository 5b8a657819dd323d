#include <cstdio>
#include <vector>
using namespace std;

int side, board[49][49], *line[49 * 49], cells, score;

void write_line(const vector<int> &marbles) {
    for (int place = 0; place < cells; place++)
        *line[place] = place < (int) marbles.size() ? marbles[place] : 0;
}

void close_gaps() {
    int filled = 0;
    for (int place = 0; place < cells; place++)
        if (*line[place]) *line[filled++] = *line[place];
    while (filled < cells) *line[filled++] = 0;
}

int end_of_run(int start) {
    int end = start;
    while (end < cells && *line[end] == *line[start]) end++;
    return end;
}

bool explode() {
    int before = score;
    for (int start = 0, end; start < cells && *line[start]; start = end) {
        end = end_of_run(start);
        for (int place = start; place < end && end - start >= 4; place++)
            score += *line[place], *line[place] = 0;
    }
    return score > before;
}

int main() {
    int spells;
    scanf("%d %d", &side, &spells);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) scanf("%d", &board[row][col]);
    const int TURNS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int leg = 0, row = side / 2, col = side / 2; col >= 0; leg++)
        for (int step = 0; step <= leg / 2; step++) {
            row += TURNS[leg % 4][0], col += TURNS[leg % 4][1];
            if (col >= 0) line[cells++] = &board[row][col];
        }
    const int AIMS[5][2] = {{}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int aim, reach; spells--;) {
        scanf("%d %d", &aim, &reach);
        for (int i = 1; i <= reach; i++) board[side / 2 + AIMS[aim][0] * i][side / 2 + AIMS[aim][1] * i] = 0;
        close_gaps();
        while (explode()) close_gaps();
        vector<int> pairs;
        for (int start = 0; start < cells && *line[start]; start = end_of_run(start))
            pairs.insert(pairs.end(), {end_of_run(start) - start, *line[start]});
        write_line(pairs);
    }
    printf("%d\n", score);
}
