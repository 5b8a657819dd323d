#include <cstdio>
#include <vector>
using namespace std;

struct Cell { int row, col; };
const int MOVES[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
char map[1000][1001];
bool seen[1000][1000];
short steps[1000][1000];

int main() {
    int cases, rows, cols;
    scanf("%d", &cases);
    vector<Cell> water;
    long long total = 0;
    for (int number = 1; number <= cases; number++) {
        scanf("%d %d", &rows, &cols);
        water.clear();
        total = 0;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) {
                scanf(" %c", &map[row][col]);
                seen[row][col] = false;
                if (map[row][col] == 'W') water.push_back({row, col});
            }
        vector<Cell> queue = water;
        for (auto [row, col] : water) seen[row][col] = true, steps[row][col] = 0;
        for (size_t next = 0; next < queue.size(); next++) {
            auto [row, col] = queue[next];
            for (auto [down, right] : MOVES) {
                int r = row + down, c = col + right;
                if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) continue;
                seen[r][c] = true;
                steps[r][c] = steps[row][col] + 1;
                total += steps[r][c];
                queue.push_back({r, c});
            }
        }
        printf("#%d %lld\n", number, total);
    }
}
