// BOJ 2636: the hours until the cheese has melted, and how much is left an hour before that.
//
// Each hour, search the air from a corner, and melt the cheese that it touches. Holes need no rule
// of their own: a closed one is never reached, and an opened one is reached in the next hour.
//
// O(rows * cols) time for each hour, and there are at most 49.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

// ---- Method ----

const int AIR = 0, CHEESE = 1;
const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Cell {
    int row, col;
};

// The cheese that shares a side with the outside air. A corner is on the border, so it is air.
vector<Cell> exposed_cheese(int rows, int cols, const Table& board) {
    vector<vector<bool>> seen(rows, vector<bool>(cols));
    seen[0][0] = true;
    queue<Cell> waiting;
    waiting.push({0, 0});
    vector<Cell> exposed;
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        for (auto& side : SIDES) {
            int row = cell.row + side[0], col = cell.col + side[1];
            if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) continue;
            seen[row][col] = true;
            if (board[row][col] == CHEESE) {
                exposed.push_back({row, col});
            } else {
                waiting.push({row, col});
            }
        }
    }
    return exposed;
}

// The hours, and the cells that melt in the last one. On the board, 1 is cheese and 0 is not.
pair<int, int> melt(int rows, int cols, Table& board) {
    int hours = 0, melted_last = 0;
    while (true) {
        // All of the hour's melting is decided before any of it becomes air.
        vector<Cell> exposed = exposed_cheese(rows, cols, board);
        if (exposed.empty()) return {hours, melted_last};
        for (Cell cell : exposed) board[cell.row][cell.col] = AIR;
        hours++;
        melted_last = exposed.size();
    }
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    Table board(rows, vector<int>(cols));
    for (auto& line : board) {
        for (int& cell : line) cin >> cell;
    }
    pair<int, int> answer = melt(rows, cols, board);
    cout << answer.first << '\n' << answer.second << '\n';
}
