// Recursion with a memo. Each call tests and marks its own cell.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;
int n, m;
char board[51][51];
int memo[51][51];
bool on_path[51][51];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
int play(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || board[x][y] == 'H') return 0;
    if (on_path[x][y]) {
        cout << -1 << "\n";
        exit(0);
    }
    if (memo[x][y] != 0) return memo[x][y];
    on_path[x][y] = true;
    int step = board[x][y] - '0';
    for (int d = 0; d < 4; d++) {
        memo[x][y] = max(memo[x][y], play(x + dx[d] * step, y + dy[d] * step) + 1);
    }
    on_path[x][y] = false;
    return memo[x][y];
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cin >> board[i][j];
    }
    cout << play(0, 0) << "\n";
    return 0;
}
