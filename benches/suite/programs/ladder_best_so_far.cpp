// Backtracks in reading order, and keeps the best count so far.
#include <iostream>
using namespace std;
int n, m, h, best = 4;
bool rung[32][12];
bool is_home() {
    for (int start = 1; start <= n; start++) {
        int at = start;
        for (int i = 1; i <= h; i++) {
            if (rung[i][at]) at++;
            else if (rung[i][at - 1]) at--;
        }
        if (at != start) return false;
    }
    return true;
}
void search(int count, int x, int y) {
    if (count >= best) return;
    if (is_home()) {
        best = count;
        return;
    }
    if (count == 3) return;
    for (int i = x; i <= h; i++) {
        for (int j = (i == x ? y : 1); j < n; j++) {
            if (rung[i][j] || rung[i][j - 1] || rung[i][j + 1]) continue;
            rung[i][j] = true;
            search(count + 1, i, j + 2);
            rung[i][j] = false;
        }
    }
}
int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        rung[a][b] = true;
    }
    search(0, 1, 1);
    cout << (best > 3 ? -1 : best) << "\n";
    return 0;
}
