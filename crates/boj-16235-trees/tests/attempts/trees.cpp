#include <deque>
#include <iostream>
using namespace std;

int supply[10][10], food[10][10];
deque<int> trees[10][10];

int main() {
    int side, count, years;
    cin >> side >> count >> years;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) cin >> supply[row][col], food[row][col] = 5;
    for (int row, col, age; count--;) {
        cin >> row >> col >> age;
        trees[row - 1][col - 1].push_back(age);
    }
    while (years--) {
        int parents[10][10] = {};
        for (int row = 0; row < side; row++)
            for (int col = 0; col < side; col++) {
                deque<int> alive;
                int compost = 0;
                for (int age : trees[row][col]) {
                    if (food[row][col] >= age) {
                        food[row][col] -= age;
                        alive.push_back(age + 1);
                        parents[row][col] += (age + 1) % 5 == 0;
                    } else {
                        compost += age / 2;
                    }
                }
                trees[row][col].swap(alive);
                food[row][col] += compost + supply[row][col];
            }
        for (int row = 0; row < side; row++)
            for (int col = 0; col < side; col++)
                for (int r = max(row - 1, 0); r <= min(row + 1, side - 1); r++)
                    for (int c = max(col - 1, 0); c <= min(col + 1, side - 1); c++)
                        for (int i = 0; i < parents[row][col] && (r != row || c != col); i++)
                            trees[r][c].push_front(1);
    }
    size_t total = 0;
    for (auto &row : trees)
        for (auto &cell : row) total += cell.size();
    cout << total << '\n';
}
