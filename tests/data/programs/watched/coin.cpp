// Right, and written with much of what makes probes hard to place.
#include <bits/stdc++.h>
#define EACH(i, n) for (int i = 0; i < (n); i++)
using namespace std;
struct Cell {
    int row, col;
    bool operator<(const Cell &other) const { return tie(row, col) < tie(other.row, other.col); }
};
int digit(char letter);
int sum(const int *counts, int length) {
    int total = 0;
    do total += counts[--length];
    while (length > 0);
    return total;
}
int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    int board[n][m], spare[2]{3, 4};
    EACH(r, n) {
        string line;
        cin >> line;
        for (int c = 0; c < m; c++) board[r][c] = digit(line[c]);
    }
    set<Cell> layer{Cell{0, 0}};
    queue<tuple<int, char, bool>> log;
    log.push({sum(spare, 2), 'x', true});
    auto inside = [&](int r, int c) -> bool { return r >= 0 && r < n && c >= 0 && c < m; };
    int moves = 0;
    while (true) {
        if (layer.empty()) goto done;
        else if (++moves > n * m) break;
        set<Cell> next;
        for (auto [r, c] : layer)
            for (int way = 0; way < 4; way++) {
                int nr = r, nc = c;
                switch (way) {
                case 0: nr -= board[r][c]; break;
                case 1: nr += board[r][c]; break;
                default: nc += way == 2 ? board[r][c] : -board[r][c];
                }
                if (inside(nr, nc) && board[nr][nc]) next.insert(Cell{nr, nc});
            }
        layer = next;
    }
    moves = -1;
done:
    cout << moves << '\n';
}
int digit(char letter) { return letter == 'H' ? 0 : letter - '0'; }
