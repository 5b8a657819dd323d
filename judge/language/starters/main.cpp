#include <cassert>
#include <iostream>
using namespace std;

void solve() {
    assert(!"write the solver here");
}

int main() {
    // These make cin several times as fast. After them, do not mix in scanf or printf.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    solve();
}
