// Recursion with a memo, counted from 1. The caller marks each cell, and a loop sets a flag.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m;
int digit[53][53], further[53][53];
bool marked[53][53], endless;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int play(int r, int c) {
    if (further[r][c] > 0) return further[r][c];
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k] * digit[r][c];
        int nc = c + dc[k] * digit[r][c];
        if (nr < 1 || nr > n || nc < 1 || nc > m) continue;
        if (digit[nr][nc] == 0) continue;
        if (marked[nr][nc]) {
            endless = true;
            return 0;
        }
        marked[nr][nc] = true;
        int moves = play(nr, nc) + 1;
        if (moves > further[r][c]) further[r][c] = moves;
        marked[nr][nc] = false;
        if (endless) break;
    }
    return further[r][c];
}
int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            char cell;
            cin >> cell;
            if (cell != 'H') digit[i][j] = cell - '0';
        }
    }
    marked[1][1] = true;
    int answer = play(1, 1) + 1;
    if (endless) answer = -1;
    cout << answer << "\n";
    return 0;
}
