// Sweeps the board, lengthening games until nothing changes, with the four jumps written out.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m, longest = 1;
char board[51][51];
int moves[51][51];
bool changed = true;
void arrive(int x, int y, int count) {
    if (board[x][y] != 'H' && moves[x][y] < count) {
        moves[x][y] = count;
        longest = max(longest, count);
        changed = true;
    }
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cin >> board[i][j];
    }
    moves[0][0] = 1;
    while (changed && longest <= n * m) {
        changed = false;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (moves[i][j] == 0) continue;
                int step = board[i][j] - '0';
                if (i - step >= 0) arrive(i - step, j, moves[i][j] + 1);
                if (i + step < n) arrive(i + step, j, moves[i][j] + 1);
                if (j - step >= 0) arrive(i, j - step, moves[i][j] + 1);
                if (j + step < m) arrive(i, j + step, moves[i][j] + 1);
            }
        }
    }
    cout << (changed ? -1 : longest) << "\n";
    return 0;
}
