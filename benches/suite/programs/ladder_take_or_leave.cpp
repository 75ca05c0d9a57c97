// Keeps each row as bits, carries the walks down with it, and takes or leaves each slot.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m, h, best = 4;
int bits[32], walk[12];
void descend(int row, int gap, int added) {
    if (added >= best) return;
    if (gap >= n) {
        descend(row + 1, 1, added);
        return;
    }
    if (row > h) {
        int home = 0;
        for (int line = 1; line <= n; line++) home += walk[line] == line;
        if (home == n) best = added;
        return;
    }
    int given = (bits[row] >> gap) & 1;
    if (!given) descend(row, gap + 1, added);
    if (given || ((bits[row] >> (gap + 1)) & 1) == 0) {
        swap(walk[gap], walk[gap + 1]);
        descend(row, gap + 2, added + 1 - given);
        swap(walk[gap], walk[gap + 1]);
    }
}
int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        bits[a] |= 1 << b;
    }
    for (int line = 1; line <= n; line++) walk[line] = line;
    descend(1, 1, 0);
    cout << (best <= 3 ? best : -1) << "\n";
    return 0;
}
