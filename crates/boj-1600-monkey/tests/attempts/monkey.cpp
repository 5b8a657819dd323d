#include <iostream>
#include <queue>
using namespace std;

struct State { int row, col, used, moves; };
const int MOVES[12][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1},
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
int blocked[200][200];
bool seen[200][200][32];

int main() {
    int jumps, width, height;
    cin >> jumps >> width >> height;
    for (int row = 0; row < height; row++)
        for (int col = 0; col < width; col++) cin >> blocked[row][col];
    queue<State> open;
    open.push({0, 0, 0, 0});
    for (; !open.empty(); open.pop()) {
        State now = open.front();
        if (now.row == height - 1 && now.col == width - 1) {
            cout << now.moves << '\n';
            return 0;
        }
        for (int i = 0; i < (now.used < jumps ? 12 : 4); i++) {
            int row = now.row + MOVES[i][0], col = now.col + MOVES[i][1], used = now.used + (i >= 4);
            if (row < 0 || row >= height || col < 0 || col >= width || blocked[row][col]) continue;
            bool &visited = seen[row][col][used];
            if (!visited) open.push({row, col, used, now.moves + 1});
            visited = true;
        }
    }
    cout << -1 << '\n';
}
