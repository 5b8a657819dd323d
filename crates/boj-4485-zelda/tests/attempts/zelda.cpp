#include <climits>
#include <cstdio>
#include <queue>
#include <tuple>
using namespace std;

typedef tuple<int, int, int> Entry;
const int MOVES[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int cost[125][125], best[125][125];
priority_queue<Entry, vector<Entry>, greater<Entry>> open;

int cheapest(int side) {
    for (auto &row : best)
        for (int &total : row) total = INT_MAX;
    open = {};
    best[0][0] = cost[0][0];
    open.push({best[0][0], 0, 0});
    while (!open.empty()) {
        auto [total, row, col] = open.top();
        open.pop();
        if (total > best[row][col]) continue;
        if (row == side - 1 && col == side - 1) break;
        for (auto [down, right] : MOVES) {
            int r = row + down, c = col + right;
            if (r < 0 || r >= side || c < 0 || c >= side) continue;
            if (total + cost[r][c] < best[r][c]) {
                best[r][c] = total + cost[r][c];
                open.push({best[r][c], r, c});
            }
        }
    }
    return best[side - 1][side - 1];
}

int main() {
    for (int number = 1, side; scanf("%d", &side) == 1 && side; number++) {
        for (int row = 0; row < side; row++)
            for (int col = 0; col < side; col++) scanf("%d", &cost[row][col]);
        printf("Problem %d: %d\n", number, cheapest(side));
    }
}
