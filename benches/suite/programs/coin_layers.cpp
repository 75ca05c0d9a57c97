// Keeps every place where the coin can be after each move. More moves than cells are a loop.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;
int n, m;
char board[51][51];
int stamp[51][51];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cin >> board[i][j];
    }
    queue<pair<int, int>> places;
    places.push({0, 0});
    int moves = 0;
    while (!places.empty()) {
        moves++;
        if (moves > n * m) {
            moves = -1;
            break;
        }
        int count = places.size();
        for (int k = 0; k < count; k++) {
            int x = places.front().first, y = places.front().second;
            places.pop();
            int step = board[x][y] - '0';
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d] * step, ny = y + dy[d] * step;
                if (nx < 0 || ny < 0 || nx > n - 1 || ny > m - 1) continue;
                if (board[nx][ny] == 'H' || stamp[nx][ny] == moves) continue;
                stamp[nx][ny] = moves;
                places.push({nx, ny});
            }
        }
    }
    cout << moves << "\n";
    return 0;
}
