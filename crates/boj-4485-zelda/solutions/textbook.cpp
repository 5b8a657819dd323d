// BOJ 4485: the cheapest path across a cave whose cells cost 0 to 9.
//
// Dijkstra's algorithm with a heap. No cost is negative, so the cheapest cell in the heap can
// never get cheaper, and the search may stop when that cell is the goal.
//
// O(N^2 log N) time and O(N^2) memory per case.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

// ---- Method ----

const int UNREACHED = 1000000000;
const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Entry {
    int total, row, col;
};

// A priority_queue gives its greatest entry first, so the cheapest has to count as the greatest.
bool operator<(const Entry& first, const Entry& second) {
    return first.total > second.total;
}

// The least total from the top left to the bottom right, both ends counted.
int cheapest_path(int size, const Table& costs) {
    Table best(size, vector<int>(size, UNREACHED));
    best[0][0] = costs[0][0];
    priority_queue<Entry> heap;
    heap.push({best[0][0], 0, 0});
    while (!heap.empty()) {
        Entry now = heap.top();
        heap.pop();
        // A stale entry: the cell was queued again at a lower total.
        if (now.total > best[now.row][now.col]) continue;
        if (now.row == size - 1 && now.col == size - 1) break;
        for (auto& side : SIDES) {
            int row = now.row + side[0], col = now.col + side[1];
            if (row < 0 || row >= size || col < 0 || col >= size) continue;
            int total = now.total + costs[row][col];
            if (total < best[row][col]) {
                best[row][col] = total;
                heap.push({total, row, col});
            }
        }
    }
    return best[size - 1][size - 1];
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int size;
    for (int number = 1; cin >> size && size != 0; number++) {
        Table costs(size, vector<int>(size));
        for (auto& line : costs) {
            for (int& cell : line) cin >> cell;
        }
        int total = cheapest_path(size, costs);
        cout << "Problem " << number << ": " << total << '\n';
    }
}
