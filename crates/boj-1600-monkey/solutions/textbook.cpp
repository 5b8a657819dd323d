// BOJ 1600: the fewest moves across a board, by steps and by at most K knight's jumps.
//
// A breadth-first search over (jumps used, row, column). Reaching a cell later with a jump in hand
// can beat reaching it sooner without, so "visited" has to tell the two apart.
//
// O(K W H) time and memory.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

// ---- Method ----

const int BLOCKED = 1, UNREACHED = -1;
const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const int KNIGHT[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

struct State {
    int used, row, col;
};

// The fewest moves from the top left to the bottom right, or -1. On the board, 1 is blocked.
int fewest_moves(int jumps, int rows, int cols, const Table& board) {
    // One table for each number of jumps used, from 0 to K.
    vector<Table> moves(jumps + 1, Table(rows, vector<int>(cols, UNREACHED)));
    queue<State> waiting;
    // A state is marked as it is queued, so it is never queued twice.
    auto visit = [&](int used, int row, int col, int count) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) return;
        if (board[row][col] == BLOCKED || moves[used][row][col] != UNREACHED) return;
        moves[used][row][col] = count;
        waiting.push({used, row, col});
    };
    visit(0, 0, 0, 0);
    while (!waiting.empty()) {
        State now = waiting.front();
        waiting.pop();
        int count = moves[now.used][now.row][now.col];
        if (now.row == rows - 1 && now.col == cols - 1) return count;
        for (auto& side : SIDES) {
            visit(now.used, now.row + side[0], now.col + side[1], count + 1);
        }
        if (now.used < jumps) {
            for (auto& jump : KNIGHT) {
                visit(now.used + 1, now.row + jump[0], now.col + jump[1], count + 1);
            }
        }
    }
    return -1;
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int jumps, rows, cols;
    // The width comes first.
    cin >> jumps >> cols >> rows;
    Table board(rows, vector<int>(cols));
    for (auto& line : board) {
        for (int& cell : line) cin >> cell;
    }
    cout << fewest_moves(jumps, rows, cols, board) << '\n';
}
