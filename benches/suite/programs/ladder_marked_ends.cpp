// Counts from 0, marks both ends of a rung with their direction, and numbers the slots in a row.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m, h;
int turn[30][10];
bool is_home() {
    for (int j = 0; j < n; j++) {
        int x = 0, y = j;
        while (x < h) {
            y += turn[x][y];
            x++;
        }
        if (y != j) return false;
    }
    return true;
}
int fewest(int first, int added) {
    if (is_home()) return added;
    int best = 100;
    if (added >= 3) return best;
    for (int slot = first; slot < h * n; slot++) {
        int x = slot / n, y = slot % n;
        if (y == n - 1) continue;
        if (turn[x][y] != 0 || turn[x][y + 1] != 0) continue;
        turn[x][y] = 1;
        turn[x][y + 1] = -1;
        best = min(best, fewest(slot + 1, added + 1));
        turn[x][y] = 0;
        turn[x][y + 1] = 0;
    }
    return best;
}
int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        turn[a - 1][b - 1] = 1;
        turn[a - 1][b] = -1;
    }
    int answer = fewest(0, 0);
    if (answer == 100) answer = -1;
    cout << answer << "\n";
    return 0;
}
