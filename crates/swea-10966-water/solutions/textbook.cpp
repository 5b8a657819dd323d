// SWEA 10966: the sum, over all land cells, of the distance to the nearest water.
//
// One breadth-first search starts from every water cell at once. The first wave to reach a cell
// came from its nearest water, so each cell is visited only once.
//
// O(N M) time and memory per case.

#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// ---- Method ----

const int UNREACHED = -1;
const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Cell {
    int row, col;
};

// The sum of the distances to water. Each row of the grid is a word of W (water) and L (land).
long long total_distance(int rows, int cols, const vector<string>& grid) {
    // A vector, since a local array of a million numbers would overflow SWEA's stack of 1 MB.
    vector<vector<int>> distance(rows, vector<int>(cols, UNREACHED));
    queue<Cell> waiting;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 'W') {
                distance[row][col] = 0;
                waiting.push({row, col});
            }
        }
    }
    long long total = 0;
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        total += distance[cell.row][cell.col];
        for (auto& side : SIDES) {
            int row = cell.row + side[0], col = cell.col + side[1];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (distance[row][col] != UNREACHED) continue;
            distance[row][col] = distance[cell.row][cell.col] + 1;
            waiting.push({row, col});
        }
    }
    return total;
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int rows, cols;
        cin >> rows >> cols;
        vector<string> grid(rows);
        for (string& line : grid) cin >> line;
        long long total = total_distance(rows, cols, grid);
        cout << '#' << number << ' ' << total << '\n';
    }
}
