// Deepens by two rungs at a time, and gives up when too many walks are wrong.
#include <iostream>
using namespace std;
int n, m, h;
bool rung[32][12];
int wrong_walks() {
    int wrong = 0;
    for (int start = 1; start <= n; start++) {
        int at = start;
        for (int i = h; i >= 1; i--) {
            if (rung[i][at - 1]) at--;
            else if (rung[i][at]) at++;
        }
        if (at != start) wrong++;
    }
    return wrong;
}
bool repair(int left, int top) {
    if (wrong_walks() > 2 * left) return false;
    if (left == 0) return true;
    for (int i = top; i <= h; i++) {
        for (int j = 1; j < n; j++) {
            if (!rung[i][j - 1] && !rung[i][j] && !rung[i][j + 1]) {
                rung[i][j] = true;
                if (repair(left - 1, i)) return true;
                rung[i][j] = false;
            }
        }
    }
    return false;
}
int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        rung[a][b] = true;
    }
    int answer = -1;
    for (int added = m % 2; added <= 3; added += 2) {
        if (repair(added, 1)) {
            answer = added;
            break;
        }
    }
    cout << answer << "\n";
    return 0;
}
