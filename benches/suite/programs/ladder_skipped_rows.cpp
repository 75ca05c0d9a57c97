// Goes down each gap, and skips the rows in which a rung would do the same as the last one tried.
#include <iostream>
using namespace std;
int n, m, h, goal;
bool found;
bool bar[12][33];
bool is_home() {
    for (int i = 1; i <= n; i++) {
        int now = i;
        for (int j = 1; j <= h; j++) {
            if (bar[now][j]) now = now + 1;
            else if (bar[now - 1][j]) now = now - 1;
        }
        if (now != i) return false;
    }
    return true;
}
void place(int depth, int first) {
    if (found) return;
    if (depth == goal) {
        if (is_home()) found = true;
        return;
    }
    for (int i = first; i < n; i++) {
        for (int j = 1; j <= h; j++) {
            if (bar[i][j] || bar[i - 1][j] || bar[i + 1][j]) continue;
            bar[i][j] = true;
            place(depth + 1, 1);
            bar[i][j] = false;
            while (j < h && !bar[i - 1][j] && !bar[i + 1][j]) j++;
        }
    }
}
int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        bar[b][a] = true;
    }
    for (goal = 0; goal <= 3; goal++) {
        place(0, 1);
        if (found) break;
    }
    if (found) cout << goal << "\n";
    else cout << -1 << "\n";
    return 0;
}
