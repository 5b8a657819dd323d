// BOJ 16562: the least money that befriends every student, when a friend's friend is a friend too.
//
// Union-find gathers the students into groups. One fee buys a whole group, so pay its cheapest.
//
// O((N + M) log N) time, and O(N + M) memory.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

// ---- Method ----

// A loop, since a chain can be 10,000 long. Each step also shortens the path.
int root(vector<int>& parent, int student) {
    while (parent[student] != student) {
        parent[student] = parent[parent[student]];
        student = parent[student];
    }
    return student;
}

// The roots are linked, not the students, so that each brings the whole group along.
void merge_groups(vector<int>& parent, int first, int second) {
    int first_root = root(parent, first), second_root = root(parent, second);
    parent[first_root] = second_root;
}

// The sum of each group's cheapest fee.
int cost_of_groups(const vector<int>& fees, vector<int>& parent) {
    int students = fees.size();
    vector<int> cheapest = fees;
    for (int student = 0; student < students; student++) {
        int group = root(parent, student);
        cheapest[group] = min(cheapest[group], fees[student]);
    }
    int total = 0;
    for (int student = 0; student < students; student++) {
        if (parent[student] == student) total += cheapest[student];
    }
    return total;
}

// The least total, or -1 if it is over the budget. In the pairs, students count from 0.
int least_total(const vector<int>& fees, const vector<pair<int, int>>& pairs, int budget) {
    int students = fees.size();
    // Each group is a tree, named by its root. A root is its own parent.
    vector<int> parent(students);
    for (int student = 0; student < students; student++) parent[student] = student;
    for (auto& friends : pairs) merge_groups(parent, friends.first, friends.second);
    int total = cost_of_groups(fees, parent);
    return total <= budget ? total : -1;
}

// ---- Input and output ----

int main() {
    // Without these two lines, cin takes several times as long.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int students, pair_count, budget;
    cin >> students >> pair_count >> budget;
    vector<int> fees(students);
    for (int& fee : fees) cin >> fee;
    vector<pair<int, int>> pairs(pair_count);
    for (auto& friends : pairs) {
        cin >> friends.first >> friends.second;
        friends.first--;
        friends.second--;
    }
    int total = least_total(fees, pairs, budget);
    if (total == -1) {
        cout << "Oh no\n";
    } else {
        cout << total << '\n';
    }
}
