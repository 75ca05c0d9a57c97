// Depth first on a stack of its own, with three colours, on a board that has a border of holes.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m;
char digit[70][70], colour[70][70];
short best[70][70];
short xs[2505], ys[2505], tried[2505];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, -1, 0, 1};
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            char cell;
            cin >> cell;
            digit[i + 10][j + 10] = cell == 'H' ? 0 : cell - '0';
        }
    }
    int top = 0;
    xs[0] = 10;
    ys[0] = 10;
    colour[10][10] = 1;
    while (top >= 0) {
        int x = xs[top], y = ys[top], d = tried[top];
        if (d == 4) {
            colour[x][y] = 2;
            top--;
            continue;
        }
        int nx = x + dx[d] * digit[x][y], ny = y + dy[d] * digit[x][y];
        if (colour[nx][ny] == 1) {
            cout << -1 << "\n";
            return 0;
        }
        if (digit[nx][ny] > 0 && colour[nx][ny] == 0) {
            colour[nx][ny] = 1;
            top++;
            xs[top] = nx;
            ys[top] = ny;
            tried[top] = 0;
        } else {
            if (best[x][y] < best[nx][ny] + 1) best[x][y] = best[nx][ny] + 1;
            tried[top]++;
        }
    }
    cout << best[10][10] << "\n";
    return 0;
}
