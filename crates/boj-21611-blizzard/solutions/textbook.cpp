// BOJ 21611: the score of the marbles that explode along a spiral, as a shark casts its spells.
//
// List the cells in the order of the spiral, once. A spell hits the board; then the marbles are
// picked up as a plain line, which explodes, is transformed, and is laid back on the board.
//
// O(N^2) time for each spell and each round of explosions.

#include <iostream>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

struct Spell {
    int direction, reach;
};

// ---- Method ----

const int EMPTY = 0, EXPLODING_RUN = 4;
// The spiral turns left, down, right, up. The spells are numbered in another order.
const int TURNS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
const int AIMS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Cell {
    int row, col;
};

struct Run {
    int length, marble;
};

// The cells from the centre outwards, in legs of 1, 1, 2, 2, 3, 3... It ends at the top left.
vector<Cell> spiral_cells(int size) {
    vector<Cell> spiral;
    int row = size / 2, col = size / 2;
    for (int leg = 0;; leg++) {
        for (int step = 0; step <= leg / 2; step++) {
            row += TURNS[leg % 4][0];
            col += TURNS[leg % 4][1];
            if (col < 0) return spiral;
            spiral.push_back({row, col});
        }
    }
}

// Destroys the marbles in a straight line from the centre. They score nothing.
void hit(int size, Table& board, Spell spell) {
    int down = AIMS[spell.direction - 1][0], right = AIMS[spell.direction - 1][1];
    int centre = size / 2;
    for (int distance = 1; distance <= spell.reach; distance++) {
        board[centre + down * distance][centre + right * distance] = EMPTY;
    }
}

// The marbles along the spiral, with the gaps closed.
vector<int> pick_up(const Table& board, const vector<Cell>& spiral) {
    vector<int> line;
    for (Cell cell : spiral) {
        if (board[cell.row][cell.col] != EMPTY) line.push_back(board[cell.row][cell.col]);
    }
    return line;
}

// Two pointers: start waits at a run's first marble while end moves past its last.
vector<Run> runs(const vector<int>& line) {
    vector<Run> found;
    int start = 0, marbles = line.size();
    while (start < marbles) {
        int end = start + 1;
        while (end < marbles && line[end] == line[start]) end++;
        found.push_back({end - start, line[start]});
        start = end;
    }
    return found;
}

// Gives the points. All long runs go at once: the gaps close only afterwards.
int explode(vector<int>& line) {
    vector<int> kept;
    int points = 0;
    for (Run run : runs(line)) {
        if (run.length >= EXPLODING_RUN) {
            points += run.length * run.marble;
        } else {
            kept.insert(kept.end(), run.length, run.marble);
        }
    }
    line = kept;
    return points;
}

// Each run becomes two marbles: its length and its number.
vector<int> transformed(const vector<int>& line) {
    vector<int> pairs;
    for (Run run : runs(line)) {
        pairs.push_back(run.length);
        pairs.push_back(run.marble);
    }
    return pairs;
}

// What does not fit is lost, and the cells after the last marble are emptied.
void lay(Table& board, const vector<Cell>& spiral, const vector<int>& line) {
    for (size_t place = 0; place < spiral.size(); place++) {
        board[spiral[place].row][spiral[place].col] = place < line.size() ? line[place] : EMPTY;
    }
}

// The score. A spell's direction is 1 for up, 2 for down, 3 for left and 4 for right.
int total_score(int size, Table& board, const vector<Spell>& spells) {
    vector<Cell> spiral = spiral_cells(size);
    int score = 0;
    for (Spell spell : spells) {
        hit(size, board, spell);
        vector<int> line = pick_up(board, spiral);
        while (true) {
            int points = explode(line);
            if (points == 0) break;
            score += points;
        }
        lay(board, spiral, transformed(line));
    }
    return score;
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int size, spell_count;
    cin >> size >> spell_count;
    Table board(size, vector<int>(size));
    for (auto& line : board) {
        for (int& cell : line) cin >> cell;
    }
    vector<Spell> spells(spell_count);
    for (Spell& spell : spells) cin >> spell.direction >> spell.reach;
    cout << total_score(size, board, spells) << '\n';
}
