// Three nested loops over the slots, with a check that swaps the walks row by row.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m, h, total;
bool used[33][13];
int row[300], gap[300];
bool is_home() {
    int walk[13] = {0};
    for (int j = 1; j <= n; j++) walk[j] = j;
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j < n; j++) {
            if (used[i][j]) swap(walk[j], walk[j + 1]);
        }
    }
    for (int j = 1; j <= n; j++) {
        if (walk[j] != j) return false;
    }
    return true;
}
bool touch(int a, int b) {
    return row[a] == row[b] && gap[a] + 1 == gap[b];
}
int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        used[a][b] = true;
    }
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j < n; j++) {
            if (used[i][j - 1] || used[i][j] || used[i][j + 1]) continue;
            row[total] = i;
            gap[total] = j;
            total++;
        }
    }
    int answer = is_home() ? 0 : 4;
    for (int a = 0; a < total && answer > 1; a++) {
        used[row[a]][gap[a]] = true;
        if (is_home()) answer = min(answer, 1);
        for (int b = a + 1; b < total && answer > 2; b++) {
            if (touch(a, b)) continue;
            used[row[b]][gap[b]] = true;
            if (is_home()) answer = min(answer, 2);
            for (int c = b + 1; c < total && answer > 3; c++) {
                if (touch(b, c)) continue;
                used[row[c]][gap[c]] = true;
                if (m % 2 == 1 && is_home()) answer = 3;
                used[row[c]][gap[c]] = false;
            }
            used[row[b]][gap[b]] = false;
        }
        used[row[a]][gap[a]] = false;
    }
    cout << (answer == 4 ? -1 : answer) << "\n";
    return 0;
}
