// BOJ 16235: the trees that are alive after K years of eating, dying and seeding.
//
// Keep counts, not individuals: the trees of one age in one cell are a cohort, and one division
// tells how many of them can eat. Seedlings are always the youngest, so no year needs a sort.
//
// O(K N^2) time for each living cohort of a cell.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

struct Tree {
    int row, col, age;
};

// ---- Method ----

const int FIRST_FOOD = 5, SEEDING_PERIOD = 5;
const int AROUND[8][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

struct Cohort {
    int age, count;
};

struct Plot {
    int food = FIRST_FOOD;
    // Youngest first.
    vector<Cohort> cohorts;
};

using Land = vector<vector<Plot>>;

// Youngest first, each tree eats its age and grows a year older, or dies and leaves half its age.
void spring_and_summer(Plot& plot) {
    vector<Cohort> survivors;
    int compost = 0;
    for (Cohort cohort : plot.cohorts) {
        int fed = min(cohort.count, plot.food / cohort.age);
        plot.food -= fed * cohort.age;
        if (fed > 0) survivors.push_back({cohort.age + 1, fed});
        compost += (cohort.count - fed) * (cohort.age / 2);
    }
    plot.cohorts = survivors;
    // The dead become food only after all have eaten.
    plot.food += compost;
}

// Each tree whose age is a multiple of 5 seeds its eight neighbours.
void autumn(int size, Land& land) {
    Table seedlings(size, vector<int>(size));
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            for (Cohort cohort : land[row][col].cohorts) {
                if (cohort.age % SEEDING_PERIOD != 0) continue;
                for (auto& step : AROUND) {
                    int to_row = row + step[0], to_col = col + step[1];
                    if (to_row < 0 || to_row >= size || to_col < 0 || to_col >= size) continue;
                    seedlings[to_row][to_col] += cohort.count;
                }
            }
        }
    }
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            vector<Cohort>& cohorts = land[row][col].cohorts;
            if (seedlings[row][col] > 0) cohorts.insert(cohorts.begin(), {1, seedlings[row][col]});
        }
    }
}

void winter(int size, Land& land, const Table& supply) {
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) land[row][col].food += supply[row][col];
    }
}

// The trees alive at the end. A tree's row and column count from 0.
int trees_alive(int size, int years, const Table& supply, const vector<Tree>& trees) {
    Land land(size, vector<Plot>(size));
    // No two trees start on one cell, so there is nothing to sort.
    for (Tree tree : trees) land[tree.row][tree.col].cohorts.push_back({tree.age, 1});
    for (int year = 0; year < years; year++) {
        for (auto& line : land) {
            for (Plot& plot : line) spring_and_summer(plot);
        }
        autumn(size, land);
        winter(size, land, supply);
    }
    int alive = 0;
    for (auto& line : land) {
        for (Plot& plot : line) {
            for (Cohort cohort : plot.cohorts) alive += cohort.count;
        }
    }
    return alive;
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int size, tree_count, years;
    cin >> size >> tree_count >> years;
    Table supply(size, vector<int>(size));
    for (auto& line : supply) {
        for (int& cell : line) cin >> cell;
    }
    vector<Tree> trees(tree_count);
    for (Tree& tree : trees) {
        cin >> tree.row >> tree.col >> tree.age;
        tree.row--;
        tree.col--;
    }
    cout << trees_alive(size, years, supply, trees) << '\n';
}
